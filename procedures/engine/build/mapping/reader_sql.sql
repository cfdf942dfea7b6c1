create or replace function meta.reader_sql(p_reader text, p_value text, p_time_zone text) returns text
language plpgsql stable set search_path = '' as $$
declare
  v_plain regproc := to_regprocedure(p_reader || '(text)');
  v_zoned regproc := to_regprocedure(p_reader || '(text, text)');
begin
  if v_zoned is not null then
    return format('%s(%s, %L::text)', v_zoned, p_value, p_time_zone);
  elsif v_plain is not null then
    return format('%s(%s)', v_plain, p_value);
  end if;
  raise undefined_function using
    message = format('there is no reader %s(text) or %1$s(text, text)', p_reader),
    hint = 'Name it with its schema, and create it before the mapping. Shipped: ' || (
      select string_agg(p.oid::regproc::text, ', ' order by p.proname)
      from pg_proc p where p.pronamespace = 'etl'::regnamespace and p.proname like 'read\_%') || '.';
end $$;

comment on function meta.reader_sql is
  'The SQL that calls a reader on an expression, with the time zone if the reader takes one.';
