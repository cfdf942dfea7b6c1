-- Whether a column has gained, lost or changed its default, since meta.column_defaults gave p_before.
create or replace function meta.has_other_default(p_table oid, p_before text[])
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_after text[] := meta.column_defaults(p_table);
begin
  -- A restore closes up the numbers of dropped columns, which is no change.
  return array_remove(p_before, null) <> v_after
    and exists (select from unnest(p_before, v_after) as c (was, is_now) where was <> is_now);
end $$;
