-- Whether some routines' code, as meta.code_behind gives it, may copy a withheld column of p_sources to where p_target
-- shows it. p_withheld is all of meta.withheld_columns.
create or replace function meta.code_reveals(
  p_code text, p_sources regclass[], p_target regclass, p_withheld meta.withheld_columns[])
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_column meta.withheld_columns;
  v_table text;
  v_name text;
  v_code text;
  v_statement text;
begin
  for v_column in select * from unnest(p_withheld) where relation = any (p_sources) loop
    v_table := (select lower(relname) from pg_class where oid = v_column.relation);
    v_name := lower(v_column.column_name);
    v_code := meta.code_that_counts(p_code, v_column, p_target, p_withheld);
    -- With dollar quotes or an escaped quote, meta.code_of cannot tell where a string ends. So all counts as code.
    v_code := meta.code_of(case when v_code ~ '\$\w*\$|\\''' then regexp_replace(v_code, '''|--|/\*', ' ', 'g')
      else v_code end);
    if meta.is_opaque(v_code) then
      return true;
    end if;

    for v_statement in
      select meta.without_safe_copies(statement, v_name, p_withheld) from string_to_table(v_code, ';') as statement
      where strpos(statement, v_name) > 0 or strpos(statement, v_table) > 0
    loop
      if v_statement ~ meta.regexp_for_word(v_name) or meta.takes_whole_rows(v_statement, v_column.relation) then
        return true;
      end if;
    end loop;
  end loop;
  return false;
end $$;
