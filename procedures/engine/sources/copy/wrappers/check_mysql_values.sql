-- Refuses the values that mysql_fdw changes whatever the foreign table's types are. p_twin is from meta.import_twin,
-- and is altered here. Text is searched in the rows that meet p_condition. With no twin, the table's own types are
-- believed, and no text is searched.
create or replace function meta.check_mysql_values(p_table regclass, p_twin regclass, p_condition text)
returns void language plpgsql as $$
declare
  c_remedy constant text := 'In MySQL: create view `%1$s_exact` as select %2$s from `%1$s`; '
    'Then import and copy that view. Or leave the column out of the foreign table.';
  v_remote_name text := (
    select coalesce(f.table_options ->> 'table_name', c.relname)
    from meta.foreign_tables(p_table) as f join pg_class as c on c.oid = f.table_oid);
  v_floats text[];
  v_texts text[];
  v_select_list text;
  v_cut text;
begin
  select array_agg(t.attname order by a.attnum) filter (where t.atttypid = 'real'::regtype),
    array_agg(t.attname order by a.attnum) filter (where is_text),
    string_agg(format(case when t.atttypid = 'real'::regtype then 'cast(`%1$s` as double) as `%1$s`' else '`%s`' end,
      t.attname), ', ' order by a.attnum)
  into v_floats, v_texts, v_select_list
  from pg_attribute as a
  join pg_attribute as t on t.attrelid = coalesce(p_twin, p_table)
    and t.attname = case when p_twin is null then a.attname else meta.remote_column(p_table, a.attname) end
  cross join lateral (
    select t.atttypid = any ('{text,varchar,bpchar}'::regtype[]) and a.atttypid <> 'bytea'::regtype) as k (is_text)
  where a.attrelid = p_table and a.attnum > 0;

  if v_floats is not null then
    raise exception 'MySQL would send only six digits of the float column % of %', v_floats[1], p_table
      using errcode = 'datatype_mismatch', hint = format(c_remedy, v_remote_name, v_select_list);
  elsif v_texts is null or p_twin is null then
    return;
  end if;

  -- As bytes, a text comes whole. MySQL does the search, for "%", NUL, "%". It is repeated here, since MySQL also
  -- finds the zero bytes of UTF-16.
  execute format('alter foreign table %s %s', p_twin,
    (select string_agg(format('alter %I type bytea', name), ', ') from unnest(v_texts) as name));
  execute (
    select format($sql$
      select name from (select %s from %s where (%s) and (%s) offset 0) as r,
        lateral (values %s) as cell (name, bytes)
      where position('\x00' in cell.bytes) > 0 limit 1$sql$,
      string_agg(format('%I as text_%s', name, n), ', '), p_twin, p_condition,
      string_agg(format($sql$%I like '\x250025'$sql$, name), ' or '),
      string_agg(format('(%L, r.text_%s)', name, n), ', '))
    from unnest(v_texts) with ordinality as t (name, n))
  into v_cut;
  if v_cut is not null then
    raise exception 'a text in the column % of % has a NUL character, at which it would be cut', v_cut, p_table
      using errcode = 'data_exception', hint = format(c_remedy, v_remote_name, replace(v_select_list,
        format('`%s`', v_cut), format($sql$replace(`%1$s`, char(0 using utf8mb4), '') as `%1$s`$sql$, v_cut)));
  end if;
end $$;
