-- The column that says to which window a row belongs: the first date or time in the table's key,
-- else its first date, else its first time that is not filled by a default. NULL if it has none.
create or replace function meta.time_column(p_table regclass)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select a.attname::text
  from pg_attribute as a
  left join pg_constraint as k on k.conrelid = a.attrelid and k.contype = 'p'
  where a.attrelid = p_table and a.attnum > 0 and a.atttypid in ('date'::regtype, 'timestamp'::regtype, 'timestamptz'::regtype)
    and (not a.atthasdef or a.attgenerated <> '' or a.attnum = any (k.conkey))
  order by array_position(k.conkey, a.attnum), a.atttypid <> 'date'::regtype, a.attnum
  limit 1
$$;
