-- The distinct rough values of the rows that a transaction logged for a table. NULL, which stands for any row, if they
-- are too many, cannot be read as the watch now needs them, or would tell its readers no more than that.
create or replace function meta.rough_rows(p_table_name text, p_transaction_id xid8)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp
set jit = off -- The estimates would have the query compiled.
as $$
declare
  c_most_rows constant integer := 100000;
  v_needed text[] := meta.placing_columns(p_table_name);
  v_values text;
  v_rows text;
begin
  -- Of a rough row, a model uses only the site.
  if not exists (select from meta.captured_columns(p_table_name) where use = 'site')
    and not exists (
      select from meta.watch_readers
      where table_name = p_table_name and task_code not in (select task_code from meta.etl_model))
    or exists (
      select from meta.etl_change, unnest(v_needed) as name
      where table_name = p_table_name and transaction_id = p_transaction_id
        and rows is not null and rows::json -> 0 -> name is null)
  then
    return null;
  end if;

  select string_agg(format('%s as %I', rough, name), ', ') into v_values
  from meta.captured_values(p_table_name, 'r') where rough is not null;
  execute format($sql$
    select case when count(*) <= $3 then json_agg(rough.*) end
    from (
      select distinct %s from meta.etl_change as entry, %s
      where entry.table_name = $1 and entry.transaction_id = $2 limit $3 + 1) as rough$sql$,
    v_values, meta.logged_rows_sql(p_table_name))
  into v_rows using p_table_name, p_transaction_id, c_most_rows;
  return v_rows;
exception when data_exception or syntax_error_or_access_rule_violation or integrity_constraint_violation
  or invalid_schema_name
then
  return null;
end $$;
