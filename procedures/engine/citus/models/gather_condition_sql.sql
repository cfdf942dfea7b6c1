-- The condition on a row r of a distributed table that a model needs it, for a site and, given a column, for the slices
-- in which that has one of the values $1.
create or replace function meta.gather_condition_sql(
  p_model meta.etl_model, p_table_name text, p_site_id bigint, p_column text)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select coalesce(string_agg(condition, ' and '), 'true')
  from unnest(p_model.gather_traces) as t, lateral (
    select case
      when t.slice_column = 'site_id' and t.is_null_safe and meta.bare_column(t) = 'site_id' and p_model.is_by_site
        then meta.site_condition_sql(p_model, p_site_id, 'r')
      when t.slice_column = p_column
        then (select '(' || string_agg(format('(%s) = any ($1)', e), ' or ') || ')' from unnest(t.expressions) as e)
      end
  ) as c (condition)
  where t.source = p_table_name
$$;
