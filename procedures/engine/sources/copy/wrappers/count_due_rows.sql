-- How many of a source's rows meet a condition, for meta.check_rows_came. NULL where that check is not needed.
create or replace function meta.count_due_rows(p_copy meta.etl_copy, p_condition text)
returns bigint language plpgsql as $$
declare
  v_count bigint;
begin
  if exists (select from meta.foreign_tables(p_copy.source::regclass) where wrapper = 'mysql_fdw') then
    execute format('select count(*) from (%s) as r', meta.source_rows_sql(p_copy, p_condition))
    into v_count using (meta.current_run()).site_id;
  end if;
  return v_count;
end $$;
