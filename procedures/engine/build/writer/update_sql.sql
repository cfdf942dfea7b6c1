-- The steps of meta.write_rows that delete surplus rows, update changed ones in place, and insert missing ones.
-- Counting a step's rows makes it finish first, which frees the values of unique indexes.
create or replace function meta.update_sql(
  p_target regclass, p_columns text[], p_key text[], p_order text, p_returned text
) returns text language plpgsql stable set search_path = '' as $$
declare
  v_is_changed text := 'd.old_table is not null and d.new_position is not null';
  v_is_pair text := v_is_changed || ' and ' || coalesce(meta.same_key_sql(p_target, p_columns, p_key),
    't.tableoid = d.old_table and t.ctid = d.old_row and ' || meta.at_addresses_sql(p_target, v_is_changed));
  v_update text := format(
    'update %s as t set (%s) = row(%s) from difference as d where %s and (select count(*) from removed) >= 0',
    p_target, meta.column_list(p_columns), meta.new_values_sql(p_columns), v_is_pair);
  v_delete text := meta.delete_sql(p_target, p_columns, p_key, 'd.new_position is null');
  v_insert text := meta.insert_sql(p_target, p_columns,
    'd.old_table is null and (select count(*) from changed) >= 0', p_order);
begin
  return format('removed as (%2$s returning %1$s), changed as (%3$s returning %1$s), added as (%4$s returning %1$s),',
    p_returned, v_delete, v_update, v_insert)
  -- A statement does not see its own writes, so the table still shows it the changed rows as they were.
  || format($sql$
    old_rows as (table removed union all select %s from %s as t, difference as d where %s),
    new_rows as (table added union all table changed),
    counts as (
      select (select count(*) from added) as inserted, (select count(*) from changed) as updated,
        (select count(*) from removed) as deleted
    )$sql$,
    p_returned, p_target, v_is_pair);
end $$;
