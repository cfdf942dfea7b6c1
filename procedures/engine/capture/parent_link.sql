-- How a table's rows find their parent's: by the one foreign key between the two that has p_column, if that is given.
-- With no such key, p_column holds the parent's primary key, apart from its site and time.
create or replace function meta.parent_link(
  p_table regclass, p_parent regclass, p_column text, out link_columns text[], out parent_columns text[])
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_keys bigint;
  v_parent meta.etl_table;
  v_site text[];
begin
  if p_parent is null and p_column is not null then
    raise exception 'a parent_column needs a parent' using errcode = 'invalid_parameter_value';
  elsif p_parent is null then
    return;
  elsif p_table::text in (select table_name from meta.watch_chain(p_parent::text)) or p_table = p_parent then
    raise exception '% cannot take its time from itself', p_table using errcode = 'invalid_object_definition';
  elsif not exists (
    select from meta.watch_chain(p_parent::text) join meta.etl_table as t using (table_name)
    where t.time_column is not null and t.end_column is null)
  then
    raise exception 'the parent % has no time to give: first watch it with a time_column, or a parent of its own',
      p_parent
      using errcode = 'invalid_parameter_value';
  end if;
  perform meta.check_column(p_table, p_column);

  select count(*) over (), array_agg(own.attname::text order by k.n), array_agg(theirs.attname::text order by k.n)
  into v_keys, link_columns, parent_columns
  from pg_constraint as c
  cross join unnest(c.conkey, c.confkey) with ordinality as k (own_number, their_number, n)
  join pg_attribute as own on own.attrelid = p_table and own.attnum = k.own_number
  join pg_attribute as theirs on theirs.attrelid = p_parent and theirs.attnum = k.their_number
  where c.conrelid = p_table and c.confrelid = p_parent
  group by c.oid having p_column is null or bool_or(own.attname = p_column);
  if v_keys = 1 then
    return;
  end if;

  v_parent := meta.describe_table(p_parent);
  v_site := array(select unnest(v_parent.key_columns) intersect select (meta.describe_table(p_table)).site_column);
  link_columns := v_site || p_column;
  parent_columns := v_site || array(
    select unnest(v_parent.key_columns) except select unnest(array[v_parent.site_column, v_parent.time_column]));
  if p_column is null then
    raise exception 'no single foreign key leads from % to %: name the column in parent_column', p_table, p_parent
      using errcode = 'invalid_parameter_value';
  elsif cardinality(parent_columns) <> cardinality(link_columns) then
    raise exception '% needs a primary key of one column, besides its site and time, or a foreign key from %',
      p_parent, p_table using errcode = 'invalid_parameter_value';
  end if;
end $$;
