-- Cuts spans that lie on a grain's edges into windows of at most p_units units.
create or replace function meta.split_windows(
  p_span tstzmultirange, p_grain text, p_site meta.etl_site, p_units integer)
returns setof tstzrange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_left integer := (select value from meta.etl_setting where name = 'max_windows_per_task');
  v_range tstzrange;
  v_from timestamptz;
  v_to timestamptz;
begin
  for v_range in select unnest(p_span) loop
    v_from := lower(v_range);
    while v_from < upper(v_range) loop
      v_left := v_left - 1;
      if v_left < 0 then
        raise exception 'the span % makes more windows than max_windows_per_task in meta.etl_setting allows',
          range_merge(p_span)
          using errcode = 'program_limit_exceeded';
      end if;
      v_to := least(meta.window_edge(v_from, p_grain, p_site, p_units), upper(v_range));
      return next tstzrange(v_from, v_to);
      v_from := v_to;
    end loop;
  end loop;
end $$;
