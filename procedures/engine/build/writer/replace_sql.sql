-- The steps of meta.write_rows that delete the old rows of the difference, and then insert the new ones.
-- Counting a step's rows makes it finish first, which frees the values of unique indexes.
create or replace function meta.replace_sql(
  p_target regclass, p_columns text[], p_key text[], p_order text, p_returned text
) returns text language plpgsql stable set search_path = '' as $$
begin
  return format($sql$
    old_rows as (%1$s returning %3$s),
    new_rows as (%2$s returning %3$s),
    counts as (
      select count(*) filter (where old_table is null) as inserted,
        count(*) filter (where old_table is not null and new_position is not null) as updated,
        count(*) filter (where new_position is null) as deleted
      from difference
    )$sql$,
    meta.delete_sql(p_target, p_columns, p_key, 'd.old_table is not null'),
    meta.insert_sql(p_target, p_columns,
      'd.new_position is not null and (select count(*) from old_rows) >= 0', p_order),
    p_returned);
end $$;
