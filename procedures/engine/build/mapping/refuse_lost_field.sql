create or replace function meta.refuse_lost_field(
  p_mapping meta.etl_mapping, p_site_id bigint, p_keys text[], p_column text, p_api_field text, p_raw text
) returns void
language plpgsql stable set search_path = '' as $$
declare
  v_current text := format($q$
    select * from (select *, rank() over (partition by _key order by _at desc) as _age from (%s) v) v
    where _age = 1 and not _deleted$q$, meta.versions_sql(p_mapping, true));
  v_fetch_id bigint;
  v_key text;
  v_seq bigint;
  v_lacking bigint;
  v_present text;
begin
  for v_fetch_id, v_key, v_seq in execute format($q$
    select distinct on (_fetch) _fetch, _key, _seq from (%s) c where %I is null order by _fetch, _key$q$,
    v_current, p_raw)
    using p_site_id, p_keys
  loop
    execute format('select count(distinct _key) from (%s) c having count(%I) = 0', v_current, p_raw)
    into v_lacking using p_site_id, meta.fetch_keys(v_fetch_id);
    continue when coalesce(v_lacking, 0) < 20;

    execute format($q$
      select string_agg(distinct name, ', ' order by name)
      from %s o, %s(meta.record_of(o.payload, $4)) record, json_object_keys(record) name
      where o.record_key = $2 and o.seq = $3$q$,
      meta.ods_history_sql(p_mapping.entity, '$1', p_with_payload => true),
      coalesce(to_regprocedure(p_mapping.rows_from || '(json)')::regproc::text, 'to_json'))
    into v_present
    using p_site_id, v_key, v_seq, (select e.record_path from meta.etl_endpoint e where e.entity = p_mapping.entity);

    raise exception 'all % records of % in fetch % lack the field %, which %.% needs; '
      'they have: %. If it was renamed, run: %',
      v_lacking, p_mapping.entity, v_fetch_id, p_api_field, p_mapping.target, p_column, v_present,
      format('update meta.etl_field set api_field = %L where task_code = %L and column_name = %L',
        'NEW_NAME, ' || p_api_field, p_mapping.task_code, p_column);
  end loop;
end $$;

comment on function meta.refuse_lost_field is
  'Raises when a fetch that brought one of the keys has 20 or more live records and all of them still lack a needed '
  'field: the mapping is wrong, not the records.';
