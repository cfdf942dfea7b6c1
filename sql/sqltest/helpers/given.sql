create function test.given(table_name regclass, rows text, defaults jsonb default '{}')
returns void language plpgsql as $$
declare
  v_header text[] := (select cells from test.cells(rows) where line = 1);
  v_others jsonb;
  v_values text;
begin
  table_name := test.stand_in(table_name);

  select coalesce(jsonb_object_agg(a.attname, case
      when t.typcategory in ('N', 'B', 'T') then '0' when t.typcategory = 'S' then ''
      when t.typcategory = 'E' then ( -- also a domain over an enum
        select enumlabel::text from pg_enum where enumtypid in (t.oid, t.typbasetype) order by enumsortorder limit 1)
      when t.typcategory = 'R' and t.typtype = 'r' then 'empty' when t.typcategory = 'I' then '0.0.0.0'
      when t.typcategory = 'D' then '2000-01-01 00:00' when t.typname = 'uuid' then repeat('0', 32) else '{}' end), '{}')
  into v_others
  from pg_attribute as a join pg_type as t on t.oid = a.atttypid
  where a.attrelid = meta.table_behind(table_name) and a.attnum > 0 and a.attnotnull and not a.atthasdef and a.attidentity = '';
  v_others := (v_others || defaults) - v_header;

  select string_agg(format('(%s)', test.list('%L', cells || array(select value from jsonb_each_text(v_others)))), ', ' order by line)
  into v_values from test.cells(rows) where line > 1;
  if v_values is not null then
    execute format('insert into %s (%s) overriding system value values %s',
      table_name, test.list('%I', v_header || array(select jsonb_object_keys(v_others))), v_values);
  end if;
  perform test.report_given(table_name);
end $$;
comment on function test.given is
  'Inserts rows written as text, which stand in for those of a view, a foreign table or a model. Other columns take '
  'defaults, else their own default, else a zero if they cannot be null.';
