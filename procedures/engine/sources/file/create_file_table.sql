-- p_columns is an array of {name, heading, type}. A heading that differs from its column's name becomes the column's
-- comment, by which later imports find it. The search path stays the caller's, who may name a type on it.
create or replace function meta.create_file_table(p_table text, p_columns jsonb, p_key text[])
returns text language plpgsql as $$
declare
  v_parts text[] := parse_ident(p_table);
  v_table text := format('stg.%I', v_parts[cardinality(v_parts)]);
  v_sql text;
begin
  if v_parts[:cardinality(v_parts) - 1] not in ('{}', '{stg}') then
    raise exception 'a table is made from a file only in the schema stg, and % is not there', p_table
      using errcode = 'invalid_parameter_value';
  elsif to_regclass(v_table) is not null then
    raise exception '% exists already: leave out --create to import into it', v_table using errcode = 'duplicate_table';
  end if;
  -- The cast raises unless the text is a type's name and nothing else. Its result would lack a length or a scale.
  perform (c ->> 'type')::regtype from jsonb_array_elements(p_columns) as c;

  select format(e'create table %s (\n%s%s\n);\n%s', v_table,
    string_agg(format('  %I %s', c.name, c.type), e',\n' order by c.place),
    case when cardinality(p_key) > 0 then format(e',\n  primary key (%s)', meta.column_list(p_key)) end,
    string_agg(format(e'comment on column %s.%I is %L;\n', v_table, c.name, c.heading), '' order by c.place)
      filter (where c.heading not in (c.name, '')))
  into v_sql
  from rows from (jsonb_to_recordset(p_columns) as (name text, heading text, type text))
    with ordinality as c (name, heading, type, place);

  -- "if not exists" would ask for the right to create schemas even where there is nothing to create.
  if to_regnamespace('stg') is null then
    create schema stg;
  end if;
  execute v_sql;
  return v_sql;
end $$;

comment on function meta.create_file_table is
  'Creates a table in the schema stg for a file''s columns, and returns the SQL that made it.';
