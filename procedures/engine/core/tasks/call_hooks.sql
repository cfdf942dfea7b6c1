create or replace function meta.call_hooks(p_event text, p_argument anyelement)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_routine text;
begin
  for v_routine in select routine from meta.etl_hook where event = p_event order by routine loop
    execute format('select %s($1)', v_routine::regproc) using p_argument;
  end loop;
end $$;
