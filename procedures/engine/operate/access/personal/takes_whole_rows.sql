-- Whether a statement takes a table's columns without naming them: as a row, under other aliases or by a star.
create or replace function meta.takes_whole_rows(p_statement text, p_table regclass)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_star constant text := '(\mselect|\mdistinct|\mreturning|[,.)])\s*\*\s*(,|\mfrom\M|\minto\M|$)';
  -- What a value follows. An alias that is being defined follows a name, a bracket or "as".
  c_before_value constant text := '([^\w\s).,]|\m(select|distinct|all|case|when|then|else|by)|\mon\s*\([^()]*\))';
  v_table text := (select meta.regexp_for_word(lower(relname)) from pg_class where oid = p_table);
  -- s.f may stand for f(s).
  v_row_functions text := (
    select concat_ws('|', 'to_jsonb?|row_to_json', string_agg(meta.regexp_for(lower(p.proname)), '|'))
    from pg_class as c
    join pg_depend as d on d.refclassid = 'pg_type'::regclass and d.refobjid = c.reltype
    join pg_proc as p on d.classid = p.tableoid and d.objid = p.oid
    where c.oid = p_table);
  v_alias text;
begin
  -- "from (select * from t where ...) as a" gives away no more than "from t as a".
  p_statement := regexp_replace(p_statement,
    format('\m(from|join)\s*\(\s*(?:select\s+\*\s+from|table)\s+(?:\w+\.)?(%s)(?:\s+where\M[^()]*)?\s*\)', v_table),
    '\1 \2 ', 'g');
  if p_statement !~ v_table then
    return false;
  elsif p_statement ~ format('%s|\mtable\s+(only\s+)?(\w+\.)?%s', c_star, v_table) then
    return true;
  end if;

  for v_alias in
    select v_table
    union
    select meta.regexp_for_word(m[1]) from regexp_matches(p_statement, v_table || '\s+(?:as\s+)?(\w+)', 'g') as m
    where m[1] not in (select word from pg_get_keywords() where catcode in ('R', 'T') or word in ('values', 'set'))
  loop
    if p_statement ~ format('%s\s*%s(?!\s*[.(])', c_before_value, v_alias)
      -- After a comma, it may also be the next table of a FROM.
      or p_statement ~ format(',\s*%s\s*([^\w\s.(]|(as|from|into)\M)', v_alias)
      or p_statement ~ format('%s\.(\*\s*(\)|::)|(%s)\M)', v_alias, v_row_functions)
      or p_statement ~ format('%s\s+(as\s+)?%s\s*\(', v_table, v_alias)
    then
      return true;
    end if;
  end loop;
  return false;
end $$;
