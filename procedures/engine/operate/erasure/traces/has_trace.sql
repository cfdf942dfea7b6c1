-- Whether one of some values stands in a JSON value's texts or numbers.
create or replace function meta.has_trace(p_json jsonb, p_traces text[])
returns boolean language sql immutable set search_path = pg_catalog, pg_temp as $$
  select meta.without_traces(content, p_traces) <> content
  from array_to_string(meta.json_values(p_json), ' ') as content
$$;
