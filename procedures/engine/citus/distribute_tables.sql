-- Distributes those tables of distributed pipelines that are not yet, with their rows.
-- A deploy does so once, at its end.
-- Citus's routines are called dynamically, since they may be absent.
create or replace function meta.distribute_tables()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_table regclass;
  v_trigger name;
begin
  if meta.is_deploying() or not meta.has_distributed() then
    return;
  end if;
  -- Citus cannot create functions or types in a transaction that has used several connections to one node.
  perform set_config('citus.multi_shard_modify_mode', 'sequential', true);
  perform meta.refuse_local_joins();

  for v_table in select meta.tables_to_distribute() loop
    if exists (select from pg_policy where polrelid = v_table) then
      raise exception '% has row-level security, which Citus cannot enforce by site', v_table
        using errcode = 'feature_not_supported',
          hint = 'Take the rights reader and pay from all roles, drop the policies named strata_*, '
            'and give those people console logins.';
    end if;
    perform meta.drop_edit_triggers(v_table);
    -- Any other triggers are for models, which from now on learn of its changes from its tasks.
    for v_trigger in select tgname from pg_trigger where tgrelid = v_table loop
      execute format('drop trigger %I on %s', v_trigger, v_table);
    end loop;
    perform 'PRAGMA:disable:check'; -- plpgsql_check runs without Citus.
    execute 'select create_distributed_table($1, ''site_id'', colocate_with => $2)'
    using v_table, case when v_table = 'meta.etl_shard_lock'::regclass then 'none' else 'meta.etl_shard_lock' end;
    execute 'select truncate_local_data_after_distributing_table($1)' using v_table;
  end loop;
end $$;
