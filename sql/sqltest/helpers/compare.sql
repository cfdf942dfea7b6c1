-- Raises, with the difference, unless two queries give the same rows in p_columns, in any order. p_want may read "got".
create function test.compare(p_got text, p_want text, p_columns text[])
returns void language plpgsql as $$
declare
  c_shown constant integer := 40;
  v_difference jsonb;
begin
  execute format($sql$
    with got as (select %3$s from (%1$s) as q), want as (select %3$s from (%2$s) as q)
    select jsonb_agg(array[" ", %4$s] order by %3$s, " " desc)
    from (
      select '-' collate "C", * from (table want except all table got) as missing
      union all
      select '+', * from (table got except all table want) as unexpected
    ) as difference (" ", %3$s)$sql$,
    p_got, p_want, test.list('%I', p_columns), test.list('%I::text', p_columns))
  into v_difference;
  if v_difference is null then
    return;
  end if;

  raise exception 'the rows differ (- expected, + found)' using errcode = 'assert_failure', detail = (
    with cell as (
      select line, position, coalesce(value, 'NULL') as value, max(length(coalesce(value, 'NULL'))) over (partition by position) as width
      from jsonb_array_elements(jsonb_build_array(' '::text || p_columns) || v_difference) with ordinality as r (cells, line),
        jsonb_array_elements_text(cells) with ordinality as c (value, position)
      where line <= c_shown + 1
    ), line as (
      select line, rtrim(string_agg(case when position = 1 then '' when position = 2 then ' ' else ' | ' end || rpad(value, width), '' order by position))
      from cell group by line
    )
    select string_agg(rtrim, E'\n' order by line) || case when jsonb_array_length(v_difference) > c_shown
      then format(E'\nand %s more', jsonb_array_length(v_difference) - c_shown) else '' end
    from line);
end $$;
