-- A statement without the parts that put a value into a withheld column. If it then still names p_column, that may go
-- anywhere. A free-form column takes only its namesake, since its fields are not withheld.
create or replace function meta.without_safe_copies(
  p_statement text, p_column text, p_withheld meta.withheld_columns[])
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_column constant text := meta.regexp_for_word(p_column);
  v_insert text[] := regexp_match(p_statement,
    '^(.*)\minsert\s+into\s+((?:\w+\.)?\w+)(?:\s+as\s+\w+)?\s*(?:\(([\w\s,]*)\))?\s*((?:select|table|values)\M.*)$');
  v_target regclass := meta.find_table(meta.qualified(v_insert[2]));
  v_filled text[];
  v_item record;
begin
  if v_target is not null then
    v_filled := coalesce(regexp_split_to_array(regexp_replace(v_insert[3], '\s', '', 'g'), ','), array(
      select lower(attname) from pg_attribute
      where attrelid = v_target and attnum > 0 and not attisdropped order by attnum));
    p_statement := v_insert[1] || ' select ';
    for v_item in
      select i.item, w.is_free_form, v_filled[i.position] as filled
      from meta.list_items(meta.without_star(v_insert[4])) as i
      left join unnest(p_withheld) as w on w.relation = v_target and lower(w.column_name) = v_filled[i.position]
      order by i.position nulls last
    loop
      p_statement := p_statement || case
        when not v_item.is_free_form or v_item.is_free_form and v_item.item ~ format(
          '^[\s,]*(\w+\.)?%s\s*$', meta.regexp_for(v_item.filled)) then ' 1 '
        else v_item.item end;
    end loop;
  end if;

  -- "set phone = excluded.phone", and a trigger's "new.phone := trim(new.phone)"
  p_statement := regexp_replace(p_statement,
    format('(\mset|,)\s*%1$s\s*=\s*(\w+\.)?%1$s(?=\s*(,|from\M|where\M|$))', v_column), '\1 1 ', 'g');
  return regexp_replace(p_statement, format('\w+\.%s\s*:=.*', v_column), '');
end $$;
