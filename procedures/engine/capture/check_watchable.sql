-- Refuses a relation whose changes Strata could not see, or that its role could not read.
create or replace function meta.check_watchable(p_relation regclass)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_table pg_class := (select c from pg_class as c where oid = meta.table_behind(p_relation));
begin
  if v_table.oid is null or v_table.relkind not in ('r', 'p') or v_table.relpersistence = 't'
    or meta.is_distributed(v_table.oid)
  then
    raise exception '% cannot be watched: only an ordinary or a partitioned table of this server can', p_relation
      using errcode = 'wrong_object_type',
        hint = 'For a view, watch the tables under it, and name the view in depends_on.';
  end if;

  -- A watch that has come to lack a trigger is a matter for meta.watch_faults, and stops no deploy.
  if not has_schema_privilege(v_table.relnamespace, 'usage') or not has_any_column_privilege(v_table.oid, 'select')
    or not exists (select from meta.etl_watch where table_name = p_relation::text and is_active)
      and exists (select from meta.missing_triggers(p_relation::text) where is_new and not is_allowed)
  then
    raise exception 'the role % may not watch %. Have its owner run: %', current_user, p_relation,
      format('grant usage on schema %1$s to %2$I; grant select, trigger on %3$s to %2$I;',
        v_table.relnamespace::regnamespace, current_user, p_relation)
        || coalesce(' ' || meta.grants_on_parts(v_table.oid), '')
      using errcode = 'insufficient_privilege';
  end if;
end $$;
