create or replace function meta.table_behind(p_relation regclass) returns regclass
language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Or a new connection plans it afresh five times.
as $$
begin
  if (select relkind from pg_class where oid = p_relation) <> 'v' then
    return p_relation;
  end if;
  return coalesce((select table_oid from meta.ods_storage where view_oid = p_relation and has_rows), p_relation);
end $$;

comment on function meta.table_behind is
  'The table that holds a relation''s rows: itself, unless it is an entity''s view.';
