-- Notes what a routine or view is now, and says whether it means something else than it did.
create or replace function meta.read_code(p_name text)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan set jit = off set enable_seqscan = off -- It must only probe the catalog.
as $$
declare
  v_before record;
  v_definitions text[];
  v_meaning text;
begin
  insert into meta.etl_code (name) values (p_name) on conflict do nothing;
  -- The stamp comes first, so that a replacement from here on is noticed next time.
  select meaning, live_stamp into v_before from meta.live_code where name = p_name;
  v_definitions := array(select definition from meta.definitions_of(p_name));
  v_meaning := meta.meaning_of(v_definitions);

  update meta.etl_code as c
  set stamp = v_before.live_stamp, meaning = v_meaning, version = meta.procedure_version(p_name),
    uses = array_remove(n.uses, p_name), tables = n.tables,
    fitted_to = case when v_meaning = c.meaning then c.fitted_to end
  from meta.names_in(array_to_string(v_definitions, ' ')) as n
  where c.name = p_name;
  return coalesce(v_meaning <> v_before.meaning, false);
end $$;
