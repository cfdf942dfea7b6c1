create or replace function meta.parse_window(p_start text, p_end text, p_site meta.etl_site)
returns tstzrange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_start timestamptz := meta.parse_moment(p_start, p_site);
  v_end timestamptz := meta.parse_moment(p_end, p_site);
begin
  if v_start >= v_end then
    raise exception 'the window from % to % is empty: its end is not part of it, and must lie after its start',
      p_start, p_end
      using errcode = 'invalid_parameter_value';
  end if;
  return tstzrange(v_start, v_end);
end $$;
