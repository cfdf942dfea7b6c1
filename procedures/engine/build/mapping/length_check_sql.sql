-- A cast would cut a long text short without a word. These functions, told that they are no cast, refuse it.
create or replace function meta.length_check_sql(p_value text, p_type oid, p_modifier integer) returns text
language plpgsql stable set search_path = '' as $$
begin
  if p_type in ('varchar'::regtype, 'bpchar'::regtype) and p_modifier >= 0 then
    return format('pg_catalog.%I((%s)::text, %s, false)',
      case when p_type = 'varchar'::regtype then 'varchar' else 'bpchar' end, p_value, p_modifier);
  elsif p_type < 16384 then -- One of PostgreSQL's own, and so no domain.
    return p_value;
  end if;
  return coalesce(
    (select meta.length_check_sql(p_value, typbasetype, typtypmod) from pg_type where oid = p_type and typtype = 'd'),
    p_value);
end $$;

comment on function meta.length_check_sql is
  'The SQL for a value that raises if it is too long for a type, or for the type under a domain.';
