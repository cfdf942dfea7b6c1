-- The days on which a table has rows at a site.
create function test.days_with_rows(p_table regclass, p_time_column text, p_site meta.etl_site)
returns setof tstzrange language plpgsql stable as $$
begin
  return query execute format($sql$
    select distinct tstzrange(meta.window_edge(moment, 'day', $1, 0), meta.window_edge(moment, 'day', $1, 1))
    from (select %s from (%s) as r) as moments (moment) where moment is not null$sql$,
    meta.moment_sql(p_table, p_time_column, p_site), meta.rows_sql(p_table, p_time_column, p_site, '(,)'))
  using p_site;
end $$;
