create or replace function etl.register_model(
  name text, query text, pipeline text default null, lag interval default '0', unique_key text[] default null,
  description text default null, layer text default null, time_column text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_first_try_at timestamptz := clock_timestamp();
begin
  loop
    begin
      perform meta.declare_model(name, query, pipeline, lag, unique_key, description, layer, time_column);
      return;
    exception when sqlstate 'ST010' then -- This lets go of the try's locks, so runs go on meanwhile.
      perform meta.pause_for_table(v_first_try_at, sqlerrm);
    end;
  end loop;
end $$;
comment on function etl.register_model is
  'Keeps a table equal to a query, or gives it a new one. Strata creates the table, '
  'and redoes only what a change bears on.';
