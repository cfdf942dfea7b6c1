-- How meta.difference_sql treats each column:
--   type      what a wanted value is cast to
--   hashed    the expression that is hashed for the value; {side} is new or old
--   is_same   the condition that the new and the old value do not differ
--   is_equal  the condition that matches them as part of a unique key
create or replace function meta.column_forms(p_table regclass, p_columns text[], p_is_exact boolean)
returns table (n bigint, name text, type text, hashed text, is_same text, is_equal text)
language plpgsql stable set search_path = '' set plan_cache_mode = force_generic_plan as $$
declare
  v_found bigint;
begin
  return query
  select c.n, c.name,
    -- A cast to a string's length would cut a long value short, where the insert refuses it.
    format_type(a.atttypid,
      case when a.atttypid in ('varchar'::regtype, 'bpchar'::regtype) then -1 else a.atttypmod end),
    -- Text serves every type, but is slow to make. A type's own hash takes 1.0 for 1.00, and folds 64 bits into 32.
    format(case
      when a.atttypid = any ('{bool,int2,int4,date,uuid}'::regtype[]) then '%s'
      when a.atttypid in ('text'::regtype, 'varchar'::regtype) or a.atttypid = 'bpchar'::regtype and a.atttypmod > 0
        then '%s::text collate "C"' -- The cast drops the padding, which only a stored value has.
      when a.atttypid = 'int8'::regtype then 'int8send(%s)'
      when a.atttypid = 'timestamp'::regtype then 'timestamp_send(%s)'
      when a.atttypid = 'timestamptz'::regtype then 'timestamptz_send(%s)'
      when a.atttypid = 'numeric'::regtype and p_is_exact then 'numeric_send(%s)'
      when a.atttypid = 'numeric'::regtype then 'numeric_send(trim_scale(%s))'
      when a.atttypid in ('float4'::regtype, 'float8'::regtype) and not p_is_exact
        then '(%s + 0)::text collate "C"' -- -0 + 0 is 0.
      else 'row(%s)::text collate "C"'
    end, '{side}_' || c.n),
    -- Comparing bytes serves every type and depends on no setting. Where = says the same, it is faster.
    format(case
      when a.atttypid = any ('{bool,int2,int4,int8,date,timestamp,timestamptz,uuid}'::regtype[])
        or a.atttypid = 'numeric'::regtype and a.atttypmod > 0
        or not p_is_exact and a.atttypid = any ('{numeric,float4,float8}'::regtype[])
        then 'new_%1$s is not distinct from old_%1$s'
      when a.atttypid in ('text'::regtype, 'varchar'::regtype) or a.atttypid = 'bpchar'::regtype and a.atttypmod > 0
        then 'new_%1$s is not distinct from old_%1$s collate "C"'
      else 'record_image_eq(row(new_%1$s), row(old_%1$s))'
    end, c.n),
    -- The = of an extension's type may not be on the search path. That of an array finds it anyway.
    format(case when (select t.typnamespace from pg_type as t where t.oid = a.atttypid) = 'pg_catalog'::regnamespace
      then 'new_%1$s = old_%1$s' else 'array[new_%1$s] = array[old_%1$s]' end, c.n)
  from unnest(p_columns) with ordinality as c (name, n)
  join pg_attribute as a on a.attrelid = p_table and a.attname = c.name::name
  order by c.n;

  get diagnostics v_found = row_count;
  if v_found < cardinality(p_columns) then
    perform meta.check_target(p_table, p_columns, false);
  end if;
end $$;
