-- One short try at meta.optional_triggers, for the newest parts that lack them. No change is missed without them, so
-- the watch takes the new shape as it is, and nothing is redone. The caller commits soon: until then, writers wait.
create or replace function meta.add_optional_triggers(p_table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set jit = off -- The estimates for its functions would have it compiled.
as $$
declare
  c_most_parts constant integer := 50;
  v_parts regclass[];
  v_is_locked boolean;
  v_statement text;
begin
  if not meta.may_log_by_statement(meta.table_behind(meta.find_table(p_table_name))) then
    return;
  end if;
  -- A table is locked before its partitions, as its writers do.
  v_parts := array(
    select part from (select distinct part from meta.optional_triggers(p_table_name)) as o
    order by (select count(*) from pg_partition_ancestors(part)), part desc limit c_most_parts);
  if v_parts = '{}' or not meta.lock_watch(p_table_name, p_waits => false) then
    return;
  end if;
  select meta.run_as_guest(array_agg(format('lock table only %s in share row exclusive mode', part)), array_agg(1))
  into v_is_locked from unnest(v_parts) as part;
  -- What has happened to the table since its last review must be logged first.
  if not v_is_locked or not exists (
    select from meta.etl_watch
    where table_name = p_table_name and is_active and has_triggers and shape = meta.table_shape(p_table_name))
  then
    return;
  end if;

  for pass in 1 .. 2 loop -- The second has the row triggers give way.
    foreach v_statement in array
      array(select statement from meta.optional_triggers(p_table_name) where part = any (v_parts))
    loop
      execute v_statement;
    end loop;
  end loop;
  update meta.etl_watch
  set shape = jsonb_set(shape, '{parts}', (shape -> 'parts') || (
    select jsonb_object_agg(key, value) from jsonb_each(meta.table_shape(p_table_name) -> 'parts')
    where key::oid = any (v_parts::oid[])))
  where table_name = p_table_name;
end $$;
