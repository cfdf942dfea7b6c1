-- Whether a model may show what a personal column holds. Nothing tells which columns a function reads.
create or replace function meta.model_reveals(p_query meta.model_query)
returns boolean language sql stable set search_path = pg_catalog, pg_temp as $$
  select p_query.reveals_hidden or exists (
    select from unnest(p_query.hidden_tables) as name where meta.hidden_columns(meta.find_table(name)) <> '{}')
$$;
