-- Says for people how a trace leads from a changed row to its slices.
create or replace function meta.describe_trace(p_trace meta.model_trace)
returns text language sql immutable set search_path = pg_catalog, pg_temp as $$
  select concat('only the rows with the same ', p_trace.slice_column, ' are recomputed, found by ',
    (select string_agg(regexp_replace(e, '\mr\.', '', 'g'), ' and ') from unnest(p_trace.expressions) as e),
    (select string_agg(format(', through %s.%s', source, name), '')
     from unnest(p_trace.path, p_trace.path_columns) as way (source, name)),
    case when not p_trace.is_null_safe then format('; and each time those whose %s is NULL', p_trace.slice_column) end)
$$;
