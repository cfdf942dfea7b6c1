create or replace function etl.drop_model(name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_first_try_at timestamptz := clock_timestamp();
begin
  loop
    begin
      perform meta.remove_model(meta.model_name(name));
      return;
    exception when sqlstate 'ST010' then -- This lets go of the try's locks, so runs go on meanwhile.
      perform meta.pause_for_table(v_first_try_at, sqlerrm);
    end;
  end loop;
end $$;
comment on function etl.drop_model is
  'Removes a model with its table, procedure and task, and the triggers that only it needed.';
