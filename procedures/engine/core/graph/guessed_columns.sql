-- What the catalog alone says of a table's key, site and time. It has no settings, so that etl.catalog can inline it.
create or replace function meta.guessed_columns(p_table regclass)
returns table (key_columns text[], site_column text, time_column text) language sql stable as $$
  select array_agg(attname::text order by array_position(conkey, attnum)) filter (where attnum = any (conkey)),
    min(attname::text) filter (where attname = 'site_id' and atttypid = any ('{int2,int4,int8,numeric}'::regtype[])),
    -- The first date or time in the key, else the first date, else the first time. One that a default fills says
    -- when the row was written, and not what it is about.
    (array_agg(attname::text order by array_position(conkey, attnum), atttypid <> 'date'::regtype, attnum) filter (
      where atttypid = any ('{date,timestamp,timestamptz}'::regtype[])
        and (not atthasdef or attgenerated <> '' or attnum = any (conkey))))[1]
  from pg_catalog.pg_attribute,
    (select (select conkey from pg_catalog.pg_constraint where conrelid = p_table and contype = 'p') offset 0) as k
  where attrelid = p_table and attnum > 0 and not attisdropped
$$;
