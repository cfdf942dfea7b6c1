-- For a run that is about to compute a model whole: ends the restrictions that only the rows it replaces called for.
-- What was made from those rows takes them over: a model until it has been computed whole in turn, any other for good.
create or replace function meta.lift_old_restrictions(p_model meta.etl_model, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set jit = off -- The estimates for meta.made_from would have it compiled.
as $$
declare
  v_rights text[];
  v_reader regclass;
begin
  with lifted as (
    delete from meta.etl_old_restriction
    where table_oid = p_model.table_oid and (site_id = p_site_id or not p_model.is_by_site
      or not exists (
        select from meta.etl_site as s where s.pipeline = p_model.pipeline and s.site_id = etl_old_restriction.site_id))
    returning right_name
  )
  select array_agg(distinct right_name) into v_rights from lifted;
  if v_rights is null then
    return;
  end if;

  for v_reader in
    select c.oid from pg_class as c
    where (c.relkind = 'm' or c.relkind in ('r', 'p') and c.oid in (select table_oid from meta.task_targets))
      and c.oid::regclass::text in (select table_name from meta.made_from where source = p_model.table_name)
      and c.oid <> p_model.table_oid
      and p_model.table_name not in (select table_name from meta.declared_rights)
  loop
    perform meta.restrict_old_rows(v_reader, v_rights);
    perform etl.mark_stale(task_code) from meta.etl_model where table_oid = v_reader;
  end loop;
  perform etl.apply_rights();
end $$;
