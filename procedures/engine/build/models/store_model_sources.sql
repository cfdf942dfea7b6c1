-- Keeps how each of a model's sources is traced, or why it is not.
create or replace function meta.store_model_sources(
  p_model meta.etl_model, p_query meta.model_query, p_traces meta.model_trace[], p_chosen meta.model_trace[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_restrictions text[] := meta.restrictions(p_model.table_oid);
begin
  delete from meta.etl_model_source where model = p_model.table_name;
  insert into meta.etl_model_source (
    model, source, is_captured, is_within_site, slice_column, columns, explanation, wanted_indexes)
  select p_model.table_name, s.source, obstacle is null, site.is_within, t.slice_column, t.columns,
    case
      when obstacle is not null then 'read anew at each request, since ' || obstacle
      when t.source is not null then meta.describe_trace(t)
      else case when site.is_within then 'the site''s rows are' else 'everything is' end || ' recomputed: ' || case
        when p_model.is_read_anew then 'the model is read anew at each request'
        when p_query.reads_clock then 'the query reads the clock'
        when s.source = any (p_query.hidden_tables) then 'a function reads it'
        when p_query.is_opaque then 'a function makes up its SQL as it runs'
        else 'a row of it may bear on any row of the model' end
    end,
    array(
      -- The columns by which its rows are found: for a slice, and on the way from another table's row to its slices.
      select a.columns[1] from unnest(p_traces) as a
      where a.source = s.source and a.slice_column = any (p_model.slice_columns)
        and (meta.bare_column(a) is not null or (meta.time_rounding(a)).unit is not null)
        and (a.path = '{}' or a = t)
      union
      select way.name from unnest(p_chosen) as c, unnest(c.path, c.path_columns) as way (source, name)
      where way.source = s.source)
  from (select distinct unnest(p_query.tables || p_query.hidden_tables)) as s (source)
  cross join meta.capture_obstacle(s.source) as obstacle
  left join unnest(p_chosen) as t on t.source = s.source
  cross join lateral (
    select p_model.is_by_site and exists (
      select from unnest(p_traces) as a
      where a.source = s.source and a.slice_column = 'site_id' and a.path = '{}' and a.is_null_safe
        and meta.bare_column(a) = 'site_id')
  ) as site (is_within);

  insert into meta.etl_model_source (model, source, is_captured, is_within_site, explanation, wanted_indexes)
  select p_model.table_name, p_query.outside_call, false, false,
    'read anew at each request, since it is a function that reads what no trigger sees', '{}'
  where p_query.outside_call is not null;

  perform meta.restrict_model(p_model, p_query, v_restrictions);
end $$;
