-- Whether a statement takes a table's columns without naming them: as a row, under other aliases or, unless that is
-- allowed, by a star.
create or replace function meta.takes_whole_rows(p_statement text, p_table name, p_allows_star boolean)
returns boolean language plpgsql immutable set search_path = pg_catalog, pg_temp as $$
declare
  c_star constant text := '(\mselect|\mdistinct|\mreturning|[,.)])\s*\*\s*(,|\mfrom\M|\minto\M|$)';
  v_table text := meta.regexp_for_word(lower(p_table));
  v_alias text;
begin
  -- "from (select * from t where ...) as a" gives away no more than "from t as a".
  p_statement := regexp_replace(p_statement,
    format('\m(from|join)\s*\(\s*(?:select\s+\*\s+from|table)\s+(?:\w+\.)?(%s)(?:\s+where\M[^()]*)?\s*\)', v_table),
    '\1 \2 ', 'g');
  if p_statement !~ v_table then
    return false;
  elsif not p_allows_star and p_statement ~ format('%s|\mtable\s+(only\s+)?(\w+\.)?%s', c_star, v_table) then
    return true;
  end if;

  for v_alias in
    select v_table
    union
    select meta.regexp_for_word(m[1]) from regexp_matches(p_statement, v_table || '\s+(?:as\s+)?(\w+)', 'g') as m
    where m[1] not in (select word from pg_get_keywords() where catcode in ('R', 'T') or word in ('values', 'set'))
  loop
    if p_statement ~ format('(\(|,|\mselect)\s*%s\s*(\)|::|,|(as|from|into)\M)', v_alias)
      or p_statement ~ format('%s\.\*\s*(\)|::)', v_alias)
      or p_statement ~ format('%s\s+(as\s+)?%s\s*\(', v_table, v_alias)
    then
      return true;
    end if;
  end loop;
  return false;
end $$;
