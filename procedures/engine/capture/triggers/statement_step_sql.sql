-- The step of a trigger function that reads a statement's rows into v_rows: one by one if they are few, else roughly,
-- and else not at all. Where the rough values say as much, "few" is small, since they cost less.
create or replace function meta.statement_step_sql(p_table_name text, p_event text)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_most_rows constant integer := 100000;
  c_read constant text := 'select count(*), json_agg(r.*) into v_count, v_rows from (%s limit %s + 1) as r;';
  v_few integer := (
    select case when count(rough) = count(*) then 100 else c_most_rows end
    from meta.captured_values(p_table_name, 'new'));
  v_rough text := format('select distinct * from (%s) as rough', meta.statement_rows_sql(p_table_name, p_event, true));
begin
  return concat(format(c_read, meta.statement_rows_sql(p_table_name, p_event, false), v_few), '
          if v_count > ', v_few, ' then
            ', format(c_read, v_rough, c_most_rows), '
            v_rows := case when v_count <= ', c_most_rows, ' then v_rows end;
          end if;');
end $$;
