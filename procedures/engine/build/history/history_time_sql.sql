-- The expression for the moment of a history's row h. It raises if the row has none.
-- A time without a zone is the site's, and a date is the start of that business day.
create or replace function meta.history_time_sql(
  p_target regclass, p_history regclass, p_key_column text, p_time_column text, p_pipeline text, p_site_id bigint
) returns text language plpgsql stable set search_path = '' as $$
declare
  v_type text := meta.column_type(p_history, p_time_column);
  v_time text := 'h.' || quote_ident(p_time_column);
  v_site meta.etl_site;
begin
  if v_type not like 'timestamp% with time zone' then
    v_site := meta.site(p_pipeline, p_site_id);
    if v_site.time_zone is null then
      raise invalid_parameter_value using
        message = format('%s.%s has no time zone, and no task has the target %s to give it one',
          p_history, p_time_column, p_target),
        hint = 'Register the task first, or use a timestamptz column.';
    end if;
    v_time := case v_type
      when 'date' then format('etl.day_start(%s, %L, %L)', v_time, v_site.time_zone, v_site.day_start)
      else format('(%s at time zone %L)', v_time, v_site.time_zone) end;
  end if;
  return format('coalesce(%s, meta.bad_value(h.%I::text, %L)::timestamptz)',
    v_time, p_key_column, format('a key whose rows in %s all have a %s', p_history, p_time_column));
end $$;
