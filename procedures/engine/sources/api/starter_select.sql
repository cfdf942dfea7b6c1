create or replace function meta.starter_select(p_entity text, p_time_zone text, p_payloads json[])
returns text
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  v_endpoint meta.etl_endpoint := (select e from meta.etl_endpoint e where e.entity = p_entity);
  v_record text := 'payload' || coalesce((
    select string_agg(format(' -> %L', step), '') from string_to_table(v_endpoint.record_path, '.') step), '');
  v_has_sites boolean := (
    select p.has_sites from meta.etl_source s join meta.etl_pipeline p on p.name = s.pipeline
    where s.source = v_endpoint.source);
  v_columns text;
begin
  with member as (
    select m.name, m.place, json_typeof(m.value) as kind, m.value #>> '{}' as text
    from unnest(p_payloads) payload, meta.record_of(payload, v_endpoint.record_path) record,
      json_each(case when json_typeof(record) = 'object' then record end) with ordinality m (name, value, place)
    where m.name <> ''
  ), field as (
    select name, min(place) as place,
      array_agg(distinct kind) filter (where text <> '') as kinds,
      bool_and(text ~ '^-?[0-9]{1,18}$') as is_whole,
      bool_and(text ~ '^[0-9]{4}-[0-9]{2}-[0-9]{2}$') filter (where text <> '') as is_date,
      bool_and(text ~ '^[0-9]{4}-[0-9]{2}-[0-9]{2}[Tt ][0-9]') filter (where text <> '') as is_time
    from member group by name
  )
  select string_agg(format(e',\n  %s as %I', format(
      case
        when kinds && '{object,array}' then '(%1$s -> %2$L)::jsonb'
        when is_date then 'nullif(%1$s ->> %2$L, '''')::date'
        when is_time or lower(name) = lower(v_endpoint.time_field) then 'etl.read_time(%1$s ->> %2$L, %3$L)'
        when kinds = '{boolean}' then '(%1$s ->> %2$L)::boolean'
        -- An amount that is whole in the sample may not be so in other records.
        when kinds = '{number}' and is_whole and name ~ '(^id|_id|Id|ID)$' then '(%1$s ->> %2$L)::bigint'
        when kinds = '{number}' then 'nullif(%1$s ->> %2$L, '''')::numeric'
        else '%1$s ->> %2$L'
      end, v_record, name, p_time_zone),
    case when name in ('site_id', 'record_key') then 'api_' || name else name end), '' order by place, name)
  into v_columns from field;

  return format(e'select %srecord_key%s\nfrom ods.%I',
    case when v_has_sites then 'site_id, ' end, v_columns, p_entity || '_current');
end $$;

comment on function meta.starter_select is
  'A query for a model of an entity''s current records, with a typed column for each field of some real payloads.';
