create or replace function etl.distribute(pipeline text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_has_workers boolean;
begin
  perform meta.check_name('pipeline with sites', pipeline, array(select name from meta.etl_pipeline where has_sites));
  if not exists (select from pg_extension where extname = 'citus') then
    raise exception 'the database % does not have the extension citus', current_database()
      using errcode = 'object_not_in_prerequisite_state',
      hint = 'As a superuser, run "create extension citus" in it on every node, '
        'and citus_add_node on the coordinator.';
  end if;
  perform 'PRAGMA:disable:check'; -- plpgsql_check runs without Citus.
  execute 'select exists (select from citus_get_active_worker_nodes())' into v_has_workers;
  if not v_has_workers then
    raise exception 'Citus has no worker node in the database %', current_database()
      using errcode = 'object_not_in_prerequisite_state',
      hint = 'As a superuser, add each with citus_add_node on the coordinator.';
  end if;

  update meta.etl_pipeline set is_distributed = true where name = pipeline and not is_distributed;
  perform meta.distribute_tables();
end $$;
comment on function etl.distribute is
  'Spreads the tables that a pipeline''s tasks write over the Citus workers by site_id, from now on.';
