-- "on commit drop" would not do: a dry run and etl.run_task take many steps in one transaction.
create or replace function meta.drop_staged_rows()
returns void language plpgsql set search_path = pg_catalog, pg_temp set client_min_messages = warning as $$
begin
  drop table if exists pg_temp.strata_staged, pg_temp.strata_changed;
end $$;
