create or replace function meta.mapped_columns(p_mapping meta.etl_mapping, p_time_zone text)
returns table (column_name text, api_field text, raw text, typed_sql text)
language plpgsql stable set search_path = ''
set plan_cache_mode = force_generic_plan -- Or a new connection plans it afresh five times.
as $$
declare
  v_target regclass := p_mapping.target::regclass;
begin
  return query
  select p_mapping.key_column, '@key', '_key',
    meta.key_sql(meta.length_check_sql('_key', a.atttypid, a.atttypmod),
      meta.column_type(v_target, p_mapping.key_column))
  from (select) one_row
  left join pg_attribute a on a.attrelid = v_target and a.attname = p_mapping.key_column::name;

  return query
  with field as (
    select f.column_name, f.api_field, meta.raw_name(a.attnum) as raw,
      meta.column_type(v_target, f.column_name) as type,
      case when a.attnotnull then 'value' else f.need end as need,
      format(case -- A cast to a whole number would round a fraction without a word.
          when a.atttypid = any ('{int2,int4,int8}'::regtype[]) and f.reader in ('etl.read_decimal', 'etl.read_money')
          then 'meta.parse_bigint(%s::text)' else '%s' end,
        meta.length_check_sql(meta.reader_sql(f.reader, meta.raw_name(a.attnum), p_time_zone), a.atttypid, a.atttypmod)
      ) as call
    from meta.etl_field f
    left join pg_attribute a on a.attrelid = v_target and a.attname = f.column_name::name
    where f.task_code = p_mapping.task_code
  )
  select f.column_name, f.api_field, f.raw, format(case f.need
      when 'value' then 'coalesce(%1$s::%2$s, meta.bad_value(%3$s, ''a value'')::%2$s)'
      when 'presence' then 'case when %3$s is null then meta.bad_value(%3$s, null)::%2$s else %1$s::%2$s end'
      else '%1$s::%2$s'
    end, f.call, f.type, f.raw)
  from field f
  order by f.column_name;
end $$;

comment on function meta.mapped_columns is
  'A mapping''s columns, the key first: the name of each one''s text in meta.versions_sql, and the SQL that types '
  'that text or raises.';
