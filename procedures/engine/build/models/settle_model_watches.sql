-- Outside a deploy: adds and drops the triggers that models have come to need or no longer do. It comes last, since
-- a table's writers wait from then until the caller commits.
create or replace function meta.settle_model_watches(p_declared_model text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.await_triggers(table_name) from meta.etl_watch
  where is_active and not has_triggers and table_name in (select source from meta.etl_model_source)
    -- What only a table's owner can do is told to whoever declares a model of that table, and not again for others.
    and (table_name in (select source from meta.etl_model_source where model = p_declared_model)
      or exists (select from meta.missing_triggers(table_name) where is_allowed));
  perform meta.drop_surplus(statement) from unnest(meta.surplus_statements()) as statement;
end $$;
