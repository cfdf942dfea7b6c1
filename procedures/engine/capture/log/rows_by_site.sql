-- Those of some sites for which a watched table, or a part of it, has rows, with the days of the rows.
-- Rows with no time, or that hold for a stretch of time, bring no day.
create or replace function meta.rows_by_site(p_table_name text, p_sites meta.etl_site[], p_part regclass default null)
returns table (site meta.etl_site, span tstzmultirange) language sql stable set search_path = pg_catalog, pg_temp as $$
  select c.site,
    case when c.span = '{(,)}' or t.end_column is not null then '{}' else meta.widen(c.span, 'day', c.site) end
  from meta.etl_table as t,
    meta.changed_spans(t.table_name, p_sites, null, coalesce(p_part, t.table_name::regclass)) as c
  where t.table_name = p_table_name
$$;
