-- The tables that a trigger's or a rule's code writes: those that its text says so of, also in a string; those among
-- its arguments, if it makes up its SQL; and its own, if it sets a column of the new row other than a time or a flag.
create or replace function meta.trigger_targets(
  p_source text, p_table regclass, p_is_before_row boolean, p_arguments text)
returns setof regclass language plpgsql stable set search_path = pg_catalog, pg_temp rows 1 as $$
declare
  c_write constant text := '\m(?:(?:insert|merge)\s+into|update)\s+(?:only\s+)?((?:\w+\.)?\w+)';
  c_assignment constant text :=
    '(?:^|;|\m(?:begin|then|else|loop))\s*new(\.\w+)?\s*:?=|(?:\minto|(?<=\minto\s[\w\s.,]*),)\s*new(\.\w+)?';
  v_code text := meta.code_of(p_source);
begin
  return query
  select c.oid::regclass
  from (
    select regexp_matches(replace(p_source, '"', ''), c_write, 'gi')
    union
    select regexp_matches(p_arguments, '(?:\w+\.)?\w+', 'g') where meta.is_opaque(v_code)
  ) as written (name)
  join pg_class as c on c.oid = meta.find_table(meta.qualified(name[1]))
  where c.relkind in ('r', 'p') and meta.holds_data(c.relnamespace)
  union
  select p_table where p_is_before_row and (meta.is_opaque(v_code) or exists (
    select from regexp_matches(v_code, c_assignment, 'g') as m
    where coalesce(meta.column_type(p_table, ltrim(coalesce(m[1], m[2]), '.')), '') !~ '^(date|time|boolean)'));
end $$;
