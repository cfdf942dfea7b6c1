-- The name under which users know a relation: a partition's is its root's, and that of a table behind ODS its view's.
create or replace function meta.shown_as(p_relation regclass)
returns regclass language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- It is called for each lock of each window.
as $$
begin
  if (select relnamespace from pg_class where oid = p_relation) = 'ods'::regnamespace then
    p_relation := coalesce((select view_oid from meta.ods_storage where table_oid = p_relation), p_relation);
  end if;
  return coalesce(pg_partition_root(p_relation), p_relation);
end $$;
