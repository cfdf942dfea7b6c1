-- meta.changed_spans for the log entries of a table whose rows hold from their time to their end, inclusive.
-- An old and a new row that differ only in their end change only the time between the two ends. So ending a rule
-- leaves alone the months in which it was in force.
create or replace function meta.changed_periods(p_table_name text, p_sites meta.etl_site[], p_entries meta.etl_change[])
returns table (site meta.etl_site, span tstzmultirange, keys text[])
language plpgsql stable set search_path = pg_catalog, pg_temp set timezone = 'UTC' set datestyle = 'ISO, YMD' as $$
declare
  v_columns record;
begin
  -- A start is the first moment of its value, and an end the moment after its last.
  select min(edge) filter (where use = 'time') as starts, min(edge) filter (where use = 'end') as ends,
    coalesce(min(value) filter (where use = 'site'), 'null::bigint') as site,
    coalesce(min(value) filter (where use = 'key'), 'null') as key
  into v_columns
  from meta.captured_columns(p_table_name), format('r.%I', name) as value, format(case type
    when 'date'::regtype then 'etl.day_start(%s + %s, s.time_zone, s.day_start)'
    when 'timestamp'::regtype then '(%s at time zone s.time_zone + %s * interval ''1 microsecond'')'
    else '(%s + %s * interval ''1 microsecond'')' end, value, (use = 'end')::integer) as edge;

  return query execute format($sql$
    with period as (
      select s, entry.ordinality, r."strata side" as side, r."strata rest" as rest, %s::text as key,
        coalesce(%s, '-infinity') as starts, coalesce(%s, 'infinity') as ends
      from %s, unnest($2) as s join meta.etl_pipeline as p on p.name = s.pipeline
      where not p.has_sites or coalesce(%s = s.site_id, true)
    ), changed as (
      select s, min(key) as key, greatest(max(starts), max(ends)) as until,
        case when sum(side) = 0 then min(ends) else least(min(starts), min(ends)) end as since
      from period group by s, ordinality, starts, rest
    )
    select s, range_agg(tstzrange(nullif(since, '-infinity'), nullif(until, 'infinity'))),
      case when count(key) = count(*) then array_agg(distinct key) end
    from changed where since < until group by s$sql$,
    v_columns.key, v_columns.starts, v_columns.ends, meta.changed_rows_sql(p_table_name, null), v_columns.site)
  using p_entries, p_sites;
end $$;
