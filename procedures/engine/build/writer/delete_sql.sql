-- The statement that deletes the stored side of those rows d of the difference that meet a condition.
create or replace function meta.delete_sql(p_target regclass, p_columns text[], p_key text[], p_condition text)
returns text language plpgsql stable set search_path = '' as $$
declare
  v_has_same_key text := meta.same_key_sql(p_target, p_columns, p_key);
begin
  if v_has_same_key is not null then
    return format('delete from %s as t using difference as d where %s and %s', p_target, p_condition, v_has_same_key);
  end if;
  return format('delete from %s as t where %s', p_target, meta.at_addresses_sql(p_target, p_condition));
end $$;
