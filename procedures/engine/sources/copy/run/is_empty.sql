create or replace function meta.is_empty(p_table regclass)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_is_empty boolean;
begin
  execute format('select not exists (select from %s)', p_table) into v_is_empty;
  return v_is_empty;
end $$;
