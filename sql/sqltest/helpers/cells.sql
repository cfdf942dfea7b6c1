-- Reads a table written as text. Line 1 is the header; rules such as ---+--- and Markdown's outer bars are allowed.
create function test.cells(p_rows text)
returns table (line bigint, cells text[]) language plpgsql immutable as $$
declare
  v_has_outer_bars boolean := p_rows ~ '^\s*\|';
  v_text text;
  v_width integer;
begin
  line := 0;
  for v_text in select btrim(t, E' \t') from string_to_table(p_rows, E'\n') as t where t !~ '^\s*$|^[\s|+:-]*---[\s|+:-]*$' loop
    line := line + 1;
    cells := array(
      select case when cell = '' or upper(cell) = 'NULL' then null else regexp_replace(cell, '^''(.*)''$', '\1') end
      from regexp_split_to_table(
        case when v_has_outer_bars then regexp_replace(v_text, '^\||\|$', '', 'g') else v_text end, '(?<!\\)\|') as raw,
        replace(btrim(raw, E' \t'), '\|', '|') as cell);
    v_width := coalesce(v_width, cardinality(cells));
    if cardinality(cells) <> v_width then
      raise exception 'the header has % columns, but this row has %: %', v_width, cardinality(cells), v_text;
    end if;
    return next;
  end loop;
  if line = 0 then
    raise exception 'the rows need a header line, with | between the column names';
  end if;
end $$;
