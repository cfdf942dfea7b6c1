-- Whether a routine's code, as meta.function_code gives it, may copy a table's personal column to where it is not
-- hidden. p_is_kept says that its target hides a column of the same name, which one plain copy is taken to go to.
create or replace function meta.code_reveals(p_code text, p_table name, p_column name, p_is_kept boolean)
returns boolean language plpgsql immutable set search_path = pg_catalog, pg_temp as $$
declare
  v_column text := meta.regexp_for_word(lower(p_column));
  v_statement text;
begin
  if p_code ~ '\mexecute\M' then -- Nothing tells what it runs.
    return true;
  end if;

  foreach v_statement in array string_to_array(p_code, ';') loop
    if strpos(v_statement, lower(p_column)) > 0 then
      if p_is_kept then -- Leave out the insert's list of columns, "phone = excluded.phone", and the one copy.
        v_statement := regexp_replace(v_statement, '(insert\s+into\s+[\w.]+(\s+as\s+\w+)?)\s*\([^()]*\)', '\1', 'g');
        v_statement := regexp_replace(v_statement, format('%1$s\s*=\s*(\w+\.)?%1$s', v_column), '', 'g');
        v_statement := regexp_replace(v_statement, format('(select|,)\s*(\w+\.)?%s\s*(?=,|from\M)', v_column), '\1 1 ');
      end if;
      if v_statement ~ v_column then
        return true;
      end if;
    end if;
    if strpos(v_statement, lower(p_table)) > 0 and meta.takes_whole_rows(v_statement, p_table, p_is_kept) then
      return true;
    end if;
  end loop;
  return false;
end $$;
