-- Makes the rows of a model in which a column has one of some values equal to its query's.
--   p_always_null  Any change may bear on the rows in which the column is NULL.
--   p_slice_query  The query in a form that is cheaper for one slice. It may name the joins p_bounds, which know that
--                  as slice.value.
-- The search path stays the procedure's.
create or replace function meta.write_slices(
  p_model meta.etl_model, p_site_id bigint, p_query text, p_column text, p_values anyarray,
  p_always_null boolean default false, p_slice_query text default null, p_bounds text default '')
returns void language plpgsql as $$
declare
  v_column text := pg_catalog.quote_ident(p_column);
  v_site text := meta.site_condition_sql(p_model, p_site_id, 'm');
  v_rows text := pg_catalog.format(e'select * from (%s\n) as m where %s and m.%s', p_query, v_site, v_column);
  v_has_null boolean := pg_catalog.array_position(p_values, null) is not null;
  v_slice text := pg_catalog.format('t.%s = any ($2)', v_column);
  v_one_by_one text;
begin
  p_values := array(select distinct value from pg_catalog.unnest(p_values) as value where value is not null order by 1);

  -- Near the ends of the calendar, the bounds could not be worked out.
  if p_bounds <> '' and exists (
    select from pg_catalog.unnest(p_values) as value
    where value::text::date not between '4000-01-01 BC' and '200000-01-01')
  then
    p_bounds := '';
    p_slice_query := null;
  end if;

  if pg_catalog.cardinality(p_values) > 0 then
    if p_model.gathered_tables <> '{}' then
      perform meta.gather_sources(p_model, p_site_id, p_column, p_values);
    end if;
    -- An equality passes through joins, which "= any" does not. "offset 0" keeps it inside, for one slice at a time.
    v_one_by_one := pg_catalog.format(e'select m.* from unnest($2) as slice (value) %s\n'
      'cross join lateral (select * from (%s\n) as m where %s and m.%s = slice.value offset 0) as m',
      p_bounds, coalesce(p_slice_query, p_query), v_site, v_column);
    perform meta.write_model_rows(p_model, p_site_id,
      case when meta.is_cheaper_one_by_one(p_model, v_slice, v_one_by_one, v_rows || ' = any ($2)', p_values)
        then v_one_by_one else v_rows || ' = any ($2)' end,
      v_slice, p_values);
  end if;

  if v_has_null or p_always_null then
    perform meta.gather_sources(p_model, p_site_id) where p_model.gathered_tables <> '{}';
    perform meta.write_model_rows(p_model, p_site_id, v_rows || ' is null',
      pg_catalog.format('t.%s is null', v_column), p_values);
  end if;
end $$;
