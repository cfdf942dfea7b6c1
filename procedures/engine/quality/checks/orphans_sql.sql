-- The query for those of p_rows that have no parent at the site. As in a foreign key, one with a NULL needs none.
create or replace function meta.orphans_sql(p_check meta.etl_check, p_site meta.etl_site, p_columns text, p_rows text)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select format('select * from (%s) as r where num_nulls(%s) = 0 and not exists (select from (%s) as p where %s)',
    p_rows, p_columns, meta.rows_sql(p_check.parent::regclass, null, p_site, '(,)'),
    string_agg(format('p.%I = r.%I', theirs, ours), ' and '))
  from unnest(p_check.parent_columns, p_check.columns) as pair (theirs, ours)
$$;
