-- The statement that inserts the wanted side of those rows d of the difference that meet a condition.
create or replace function meta.insert_sql(p_target regclass, p_columns text[], p_condition text, p_order text)
returns text language plpgsql stable set search_path = '' as $$
begin
  return format('insert into %s as t (%s) select %s from difference as d where %s',
    p_target, meta.column_list(p_columns), meta.new_values_sql(p_columns), concat_ws(' ', p_condition, p_order));
end $$;
