-- Outside a deploy: adds and drops the triggers that models have come to need or no longer do. It comes last, since
-- a table's writers wait from then until the caller commits.
create or replace function meta.settle_model_watches()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.await_triggers(table_name) from meta.etl_watch
  where is_active and not has_triggers and table_name in (select source from meta.etl_model_source);
  perform meta.drop_surplus(statement) from unnest(meta.surplus_statements()) as statement;
end $$;
