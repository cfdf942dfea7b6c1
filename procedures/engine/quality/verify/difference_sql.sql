-- The query for the differences between a table's stored copy and its rows now: each row's moment, key, and both versions.
-- Columns that differ in every computation are left out: generated ids, and times that were set just now.
create or replace function meta.difference_sql(p_table regclass, p_time_column text, p_site meta.etl_site, p_span tstzrange)
returns text language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_rows text := meta.rows_sql(p_table, p_time_column, p_site, p_span);
  v_first jsonb;
  v_names text;
  v_values text;
  v_key text;
begin
  execute format('select to_jsonb(r.*) from (%s limit 1) as r', v_rows) into v_first;

  select string_agg(quote_ident(a.attname), ', '),
    string_agg(case when t.typname in ('json', '_json', 'xml') or t.typcategory = 'G' then format('%1$I::text as %1$I', a.attname) else quote_ident(a.attname) end, ', '),
    case when count(*) filter (where a.attnum = any (k.conkey)) = cardinality(k.conkey)
      then format('jsonb_build_object(%s)', string_agg(format('%1$L, %1$I', a.attname), ', ') filter (where a.attnum = any (k.conkey)))
      else 'to_jsonb(d.*) - ''_surplus''' end
  into v_names, v_values, v_key
  from pg_attribute as a
  join pg_type as t on t.oid = a.atttypid
  left join pg_attrdef as f on f.adrelid = a.attrelid and f.adnum = a.attnum
  left join pg_constraint as k on k.conrelid = a.attrelid and k.contype = 'p'
  where a.attrelid = p_table and a.attnum > 0 and a.attidentity = ''
    and (a.attname::text is not distinct from p_time_column
      or coalesce(pg_get_expr(f.adbin, f.adrelid), '') !~* 'nextval|uuid|now\(\)|(current_|clock_|statement_|local)timestamp|current_date|_user'
      and (case t.typname when 'timestamptz' then (v_first ->> a.attname)::timestamptz
             when 'timestamp' then (v_first ->> a.attname)::timestamp at time zone p_site.time_zone
           end between date_trunc('second', now()) and clock_timestamp() + interval '0.5 seconds') is not true)
  group by k.conkey;

  return format($sql$
    with differing as (
      select %4$s::timestamptz as moment, %5$s as row_key, to_jsonb(d.*) - '_surplus' as content, _surplus > 0 as is_stored
      from (
        select %1$s, sum(_side) as _surplus
        from (select %2$s, 1 as _side from pg_temp.%6$I union all select %2$s, -1 from (%3$s) as r) as sides
        group by %1$s having sum(_side) <> 0) as d
    )
    select coalesce(e.moment, s.moment) as moment, s.moment as stored_moment, row_key, s.content as stored, e.content as expected
    from (select * from differing where is_stored) as s full join (select * from differing where not is_stored) as e using (row_key)$sql$,
    v_names, v_values, v_rows, coalesce('(' || meta.moment_sql(p_table, p_time_column, p_site) || ')', 'null'), v_key, 'strata_stored_' || p_table::oid);
end $$;
