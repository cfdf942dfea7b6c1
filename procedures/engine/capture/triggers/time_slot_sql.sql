-- The expression for the start of a time's quarter of an hour, or for a date itself. Every zone's hours start on one.
create or replace function meta.time_slot_sql(p_value text, p_type regtype)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select case when p_type = 'date'::regtype then p_value
    else format($sql$date_bin('15 minutes', %s, %s '2000-01-01 00:00+00')$sql$, p_value, p_type) end
$$;
