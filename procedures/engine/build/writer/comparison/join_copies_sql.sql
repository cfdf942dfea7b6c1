-- meta.join_sides_sql for values that may repeat, be NULL or lack an =: the nth new copy meets the nth old one.
-- The values are matched by their hash, which sorts much faster. Should two hashes collide, no difference is lost,
-- since the content of each pair is still compared.
create or replace function meta.join_copies_sql(p_new text, p_old text, p_values text, p_is_same text) returns text
language plpgsql immutable set search_path = '' as $$
declare
  v_numbered text := replace($sql$
    select *, row_number() over (partition by {side}_hash) as {side}_copy
    from (select *, hash_record_extended(row({values}), 0) as {side}_hash from (%s) as r) as r$sql$,
    '{values}', p_values);
begin
  return meta.join_sides_sql(
    format(replace(v_numbered, '{side}', 'new'), p_new), format(replace(v_numbered, '{side}', 'old'), p_old),
    'new_hash = old_hash and new_copy = old_copy', p_is_same);
end $$;
