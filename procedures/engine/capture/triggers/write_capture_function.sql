-- Gives a watched table's trigger function its present text, which takes no lock on the table. The function reads no
-- table of the engine and plans nothing. Whatever keeps it from reading the rows, such as a renamed column, makes it
-- log that any row may have changed. The insert stays outside that block, where it would use up a transaction id.
--
-- Most statements change one row. "into strict" reads that without an aggregate, which costs more to start than to run.
-- Each test is prepared anew in each transaction, so the commonest cases come first, one told by the trigger's name.
-- meta.wanted_triggers says what strata.row_left is for. Inside another trigger, a row may still be on its way.
-- A search_path setting would add a tenth to its cost, so every name in it has its schema, but where it sets the path.
-- Naming the columns' types makes the text change with them: a connection would keep plans that no longer work.
create or replace function meta.write_capture_function(p_table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.define_capture_function(p_table_name, concat('
-- Types: ', (select string_agg(type::text, ', ' order by use, name) from meta.captured_columns(p_table_name)), $body$
declare
  v_rows pg_catalog.text;
begin
  begin
    if tg_name operator(pg_catalog.=) $body$, quote_literal(meta.trigger_name(p_table_name, 'insert')), $body$ then
      select $body$, meta.row_json_sql(p_table_name, 'new_rows'), $body$ into strict v_rows from new_rows;
    elsif tg_level operator(pg_catalog.=) 'ROW' then
      if tg_op operator(pg_catalog.=) 'UPDATE' then
        if old operator(pg_catalog.*=) new then
          return null;
        end if;
        v_rows := $body$, meta.row_json_sql(p_table_name, 'old', 'new'), $body$;
      elsif tg_op operator(pg_catalog.=) 'INSERT' then
        v_rows := $body$, meta.row_json_sql(p_table_name, 'new'), $body$;
      else
        if pg_catalog.current_setting('strata.row_left', true) operator(pg_catalog.=) 'yes'
          and pg_catalog.pg_trigger_depth() operator(pg_catalog.=) 1
        then
          perform pg_catalog.set_config('strata.row_left', '', true);
        end if;
        v_rows := $body$, meta.row_json_sql(p_table_name, 'old'), $body$;
      end if;
    elsif tg_op operator(pg_catalog.=) 'DELETE' then
      select $body$, meta.row_json_sql(p_table_name, 'old_rows'), $body$ into strict v_rows from old_rows;
    end if;
  exception
    when no_data_found then
      return null;
    when too_many_rows then
      declare
        v_count bigint;
        v_path pg_catalog.text := pg_catalog.current_setting('search_path');
      begin
        perform pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true);
        if tg_op = 'INSERT' then
          $body$, meta.statement_step_sql(p_table_name, 'new_rows'), $body$
        else
          $body$, meta.statement_step_sql(p_table_name, 'old_rows'), $body$
        end if;
        perform set_config('search_path', v_path, true);
      exception when others then
        v_rows := null;
      end;
    when others then
      v_rows := null;
  end;
  insert into meta.etl_change (table_name, rows) values ($body$, quote_literal(p_table_name), $body$, v_rows);
  return null;
end $body$));
end $$;
