-- Pairs new and old rows by a condition, and keeps all but the pairs whose p_content is the same.
-- A full join is never a nested loop, so a wrong row estimate cannot make it quadratic.
-- record_image_eq compares bytes: it needs no = of the type, takes NULL for NULL, and depends on no setting.
create or replace function meta.join_sides_sql(p_new text, p_old text, p_is_pair text, p_content text) returns text
language plpgsql immutable set search_path = '' as $$
declare
  v_is_same text := format('record_image_eq(row(%s), row(%s))',
    replace(p_content, '{side}', 'new'), replace(p_content, '{side}', 'old'));
begin
  return format($sql$
    select * from (%s) as new_side full join (%s) as old_side on %s
    where new_position is null or old_row is null or not %s$sql$,
    p_new, p_old, p_is_pair, v_is_same);
end $$;
