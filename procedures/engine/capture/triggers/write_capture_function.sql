-- Gives a watched table's trigger function its present text, which takes no lock on the table. The function reads no
-- table of the engine and plans nothing. Whatever keeps it from reading the rows, such as a renamed column, makes it
-- log that any row may have changed. The insert stays outside that block, where it would use up a transaction id.
create or replace function meta.write_capture_function(p_table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.define_capture_function(p_table_name, concat($body$
declare
  v_rows json;
  v_count bigint;
begin
  <<reading>>
  begin
    if tg_level = 'ROW' then
      if tg_op = 'INSERT' then
        v_rows := $body$, meta.row_json_sql(p_table_name, 'new'), $body$;
      elsif tg_op = 'DELETE' then
        v_rows := $body$, meta.row_json_sql(p_table_name, 'old'), $body$;
      elsif old *<> new then
        v_rows := $body$, meta.row_json_sql(p_table_name, 'old', 'new'), $body$;
      else
        return null;
      end if;
    elsif tg_op = 'INSERT' then
      $body$, meta.statement_step_sql(p_table_name, 'insert'), $body$
    elsif tg_op = 'UPDATE' then
      -- Most updates change one row, which needs no pairing. v_count is NULL if there are more.
      select $body$, meta.row_json_sql(p_table_name, 'old_rows', 'new_rows'), $body$,
        case when not exists (select from new_rows offset 1) then (old_rows *<> new_rows)::integer end
      into v_rows, v_count from old_rows, new_rows;
      exit reading when v_count is not null;
      $body$, meta.statement_step_sql(p_table_name, 'update'), $body$
    elsif tg_op = 'DELETE' then
      $body$, meta.statement_step_sql(p_table_name, 'delete'), $body$
    end if;
  exception when others then
    v_rows := null;
  end;
  if v_count is distinct from 0 then
    insert into meta.etl_change (table_name, rows) values ($body$, quote_literal(p_table_name), $body$, v_rows);
  end if;
  return null;
end $body$));
end $$;
