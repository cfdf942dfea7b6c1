-- Whether this transaction has put the present into a time column: the query p_rows has such a time, and its earlier
-- p_copy has not. The bounds allow for a column that keeps whole seconds.
create or replace function meta.is_set_to_present(
  p_column name, p_type regtype, p_rows text, p_copy regclass, p_time_zone text
) returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_moment text := case p_type
    when 'timestamp'::regtype then format('(r.%I at time zone %L)', p_column, p_time_zone)
    else format('r.%I', p_column) end;
  v_latest timestamptz;
  v_is_new boolean;
begin
  execute format('select max(%1$s) from (%2$s) as r where %1$s between $1 and $2', v_moment, p_rows)
  into v_latest using date_trunc('second', now()), clock_timestamp() + interval '0.5 seconds';
  if v_latest is null then
    return false;
  end if;
  execute format('select not exists (select from %s as r where %s = $1)', p_copy, v_moment)
  into v_is_new using v_latest;
  return v_is_new;
end $$;
