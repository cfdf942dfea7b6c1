-- The columns of a table or view. One can be a slice if its type has a plain equality, and a spelling in JSON that does
-- not depend on the connection's settings. The same kinds of column can be captured for a model.
create or replace function meta.query_columns(p_relation regclass)
returns meta.model_column[] language sql stable set search_path = pg_catalog, pg_temp as $$
  select array(
    select row(a.attname, format_type(a.atttypid, a.atttypmod),
      case when a.attcollation <> t.typcollation then a.attcollation::regcollation::text end,
      case
        when not coalesce(c.collisdeterministic, true) then null
        when base.oid = 'varchar'::regtype then 'text'
        when base.typtype = 'e' or base.oid = any (
          '{int2,int4,int8,numeric,text,bpchar,uuid,bool,date,timestamp,timestamptz,time}'::regtype[])
        then format_type(base.oid, -1) end)::meta.model_column
    from pg_attribute as a
    join pg_type as t on t.oid = a.atttypid
    join pg_type as base on base.oid = coalesce(nullif(t.typbasetype, 0), t.oid)
    left join pg_collation as c on c.oid = a.attcollation
    where a.attrelid = p_relation and a.attnum > 0 and not a.attisdropped
    order by a.attnum)
$$;
