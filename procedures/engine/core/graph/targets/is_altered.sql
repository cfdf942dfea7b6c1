-- Whether a table has a new column or one of another type, since meta.column_types gave p_before. A new one that fills
-- itself does not count, unless it may stand in for a dropped one.
create or replace function meta.is_altered(p_table oid, p_before text[])
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_after text[] := meta.column_types(p_table);
  v_has_lost_one boolean := v_after[:cardinality(p_before)] <> p_before;
begin
  -- A restore closes up the numbers of dropped columns, which is no change.
  return p_before is not null and array_remove(p_before, null) <> v_after and exists (
    select from pg_attribute
    where attrelid = p_table and attnum > 0 and not attisdropped and v_after[attnum] is distinct from p_before[attnum]
      and (v_has_lost_one or not atthasdef and attidentity = ''));
end $$;
