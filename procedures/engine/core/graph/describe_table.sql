-- What Strata knows of a table: what was declared for it, completed from the catalog as it is now.
create or replace function meta.describe_table(p_table regclass)
returns meta.etl_table language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning a catalog query takes longer than running it.
as $$
declare
  v_name text := p_table::text; -- In a condition, it would be spelt anew for each row.
  v_table meta.etl_table;
  v_key smallint[] := (select conkey from pg_constraint where conrelid = p_table and contype = 'p');
begin
  select * into v_table from meta.etl_table where table_name = v_name;
  v_table.table_name := v_name;
  v_table.producers := coalesce(v_table.producers, '{}');

  select
    coalesce(v_table.key_columns,
      array_agg(attname::text order by array_position(v_key, attnum)) filter (where attnum = any (v_key))),
    min(attname::text) filter (where attname = 'site_id' and atttypid = any ('{int2,int4,int8,numeric}'::regtype[])),
    -- The first date or time in the key, else the first date, else the first time. One that a default fills says
    -- when the row was written, and not what it is about.
    coalesce(v_table.time_column,
      (array_agg(attname::text order by array_position(v_key, attnum), atttypid <> 'date'::regtype, attnum) filter (
        where atttypid = any ('{date,timestamp,timestamptz}'::regtype[])
          and (not atthasdef or attgenerated <> '' or attnum = any (v_key))))[1])
  into v_table.key_columns, v_table.site_column, v_table.time_column
  from pg_attribute where attrelid = p_table and attnum > 0 and not attisdropped;
  return v_table;
end $$;
