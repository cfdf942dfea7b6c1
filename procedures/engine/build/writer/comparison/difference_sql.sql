-- The one comparison of tables: the query for the rows in which p_wanted and p_stored differ.
--
-- Both queries have p_columns, which are columns of p_table, and p_stored also has tableoid and ctid. The result has
--   new_position, new_1, new_2, ...         a wanted row; NULL if the stored row is surplus
--   old_table, old_row, old_1, old_2, ...   a stored row and its address; NULL if the wanted row is missing
-- The columns are numbered as in p_columns, so that no name of the user's can clash with one of ours.
-- new_position is the row's number in p_wanted if p_in_order, and else 0.
--
-- A wanted and a stored row with the same p_key share a row of the result. If a unique index holds the key, p_wanted
-- must not repeat it. Any other key may repeat and be NULL. Unless p_is_exact, 1.0 is the same as 1.00, and 0 as -0.
create or replace function meta.difference_sql(
  p_table regclass, p_wanted text, p_stored text, p_columns text[], p_key text[],
  p_is_exact boolean default true, p_in_order boolean default false
) returns text
language plpgsql stable set search_path = '' set plan_cache_mode = force_generic_plan as $$
declare
  v_unique text[] := meta.unique_key(p_table, p_key);
  v_list record;
  v_new text;
  v_old text;
  v_unmatched text;
begin
  select
    string_agg(format(', w.%I::%s as new_%s', c.name, c.type, c.n), '') as new_columns,
    string_agg(format(', s.%I as old_%s', c.name, c.n), '') as old_columns,
    string_agg(', {side}_' || c.n, '') as names,
    coalesce(string_agg(c.is_same, ' and '), 'true') as is_same,
    coalesce(string_agg(c.hashed, ', '), '') as content,
    string_agg(c.hashed, ', ') filter (where c.name = any (p_key)) as key,
    string_agg(c.is_equal, ' and ') filter (where c.name = any (v_unique)) as is_same_key
  into v_list
  from meta.column_forms(p_table, p_columns, p_is_exact) as c;

  -- The line break ends a comment on a query's last line. offset 0 has each wanted value computed only once.
  v_new := format(e'select %s as new_position %s from (%s\n) as w offset 0',
    case when p_in_order then 'row_number() over ()' else '0' end, v_list.new_columns, p_wanted);
  v_old := format(e'select s.tableoid as old_table, s.ctid as old_row %s from (%s\n) as s',
    v_list.old_columns, p_stored);

  if v_unique is not null then
    return meta.join_sides_sql(v_new, v_old, v_list.is_same_key, v_list.is_same);
  end if;

  -- Rows that are the same cancel out first. Only then can a key that may repeat say which of the rest belong together.
  v_unmatched := meta.join_copies_sql(v_new, v_old, v_list.content, v_list.is_same);
  if v_list.key is null then
    return v_unmatched;
  end if;
  v_new := format('select new_position %s from unmatched where new_position is not null',
    replace(v_list.names, '{side}', 'new'));
  v_old := format('select old_table, old_row %s from unmatched where old_table is not null',
    replace(v_list.names, '{side}', 'old'));
  return format('with unmatched as materialized (%s) %s',
    v_unmatched, meta.join_copies_sql(v_new, v_old, v_list.key, v_list.is_same));
end $$;
