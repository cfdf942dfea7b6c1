-- Those of some watched tables whose shape has changed, or that lack a trigger. One that was busy is left for p_pause.
-- If that is NULL, only shapes count.
create or replace function meta.watches_to_review(p_table_names text[], p_pause interval default '0')
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    select table_name from meta.etl_watch
    where table_name = any (p_table_names) and is_active and (
      not has_triggers and tried_at <= clock_timestamp() - p_pause
      or shape is distinct from meta.table_shape(table_name))
    order by table_name);
end $$;
