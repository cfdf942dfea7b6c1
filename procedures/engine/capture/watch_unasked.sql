-- Watches tables that models or tasks read, unless they are watched already. Their triggers come later.
create or replace function meta.watch_unasked(p_table_names text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  insert into meta.etl_table (table_name) select unnest(p_table_names) on conflict do nothing;
  insert into meta.etl_watch (table_name, is_declared) select unnest(p_table_names), false on conflict do nothing;
  perform meta.review_watch(name) from unnest(p_table_names) as name;
end $$;
