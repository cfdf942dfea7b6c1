-- A foreign table keeps its types when the other server's are widened, and PostgreSQL then rounds each value to fit,
-- with no error. This fails if that would change one, in any row or in those updated since a time.
-- Values are read only from columns whose two types differ.
create or replace function meta.check_foreign_types(p_copy meta.etl_copy, p_since timestamptz default null)
returns void language plpgsql set timezone = 'UTC' set datestyle = 'ISO' as $$
declare
  v_source regclass := p_copy.source;
  v_condition text := 'true';
  v_table regclass;
  v_is_mysql boolean;
  v_twin regclass;
  v_column record;
  v_changed text[];
begin
  if p_since is not null then
    v_condition := format('%1$I >= %2$L or %1$I is null',
      meta.remote_column(v_source, p_copy.updated_column), p_since::timestamp);
  end if;
  for v_table, v_is_mysql in
    select table_oid, wrapper = 'mysql_fdw' from meta.foreign_tables(v_source)
    -- Under a view, nothing says which column has the time. Those tables wait for the next comparison.
    where (p_since is null or table_oid = v_source)
      and (wrapper = 'mysql_fdw' or exists (select from meta.rounding_columns(table_oid)))
  loop
    v_twin := meta.import_twin(v_table);
    if v_twin is null and v_is_mysql then
      perform meta.check_mysql_values(v_table, null, v_condition);
    end if;
    continue when v_twin is null;
    for v_column in
      select c.*, a.attname as remote_name, format_type(a.atttypid, a.atttypmod) as remote_type
      from meta.rounding_columns(v_table) as c
      join pg_attribute as a on a.attrelid = v_twin and a.attname = meta.remote_column(v_table, c.name)
      where format_type(a.atttypid, a.atttypmod) <> c.type
    loop
      -- Through text, as the wrapper does it. "offset 0" keeps the casts from a server that may lack them.
      execute format($sql$
        select array[sent, sent::%2$s::text]
        from (select %1$I as value from %4$s where %5$s offset 0) as r, cast(value as text) as sent
        where sent::%2$s::text::%3$s <> sent::%3$s limit 1$sql$,
        v_column.remote_name, v_column.type, v_column.exact_type, v_twin, v_condition)
      into v_changed;
      if v_changed is not null then
        raise exception 'the column % of % has the type %, which would turn the other server''s % into %',
          v_column.name, v_table, v_column.type, v_changed[1], v_changed[2]
          using errcode = 'datatype_mismatch', hint = format('Run: alter foreign table %s alter %I type %s;',
            v_table, v_column.name, v_column.remote_type);
      end if;
    end loop;
    if v_is_mysql then
      perform meta.check_mysql_values(v_table, v_twin, v_condition);
    end if;
    execute format('drop foreign table %s', v_twin);
  end loop;
end $$;
