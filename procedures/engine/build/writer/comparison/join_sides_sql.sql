-- Pairs new and old rows by one condition, and keeps all but the pairs that another finds the same.
-- A full join is never a nested loop, so a wrong row estimate cannot make it quadratic.
create or replace function meta.join_sides_sql(p_new text, p_old text, p_is_pair text, p_is_same text) returns text
language sql stable parallel safe
return format($sql$
  select * from (%s) as new_side full join (%s) as old_side on %s
  where new_position is null or old_table is null or not (%s)$sql$,
  p_new, p_old, p_is_pair, p_is_same);
