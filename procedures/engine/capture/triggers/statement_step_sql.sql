-- The step of a trigger function that reads p_rows, which is old_rows or new_rows, into v_rows: one by one if they are
-- few, else roughly, and else not at all. Where the rough values say as much, "few" is small, since they cost less.
create or replace function meta.statement_step_sql(p_table_name text, p_rows text)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_most_rows constant integer := 100000;
  c_read constant text := 'select count(*), json_agg(r.*) into v_count, v_rows from (select %s from %s limit %s + 1) as r;';
  v_few integer;
  v_exact text;
  v_rough text;
begin
  select case when count(rough) = count(*) then 100 else c_most_rows end,
    string_agg(format('%s as %I', exact, name), ', '),
    'distinct ' || string_agg(format('%s as %I', rough, name), ', ') filter (where rough is not null)
  into v_few, v_exact, v_rough from meta.captured_values(p_table_name, p_rows);
  return concat(format(c_read, v_exact, p_rows, v_few), '
          if v_count > ', v_few, ' then
            ', format(c_read, v_rough, p_rows, c_most_rows), '
            v_rows := case when v_count <= ', c_most_rows, ' then v_rows end;
          end if;');
end $$;
