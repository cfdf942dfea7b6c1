create or replace function meta.versions_sql(p_mapping meta.etl_mapping, p_keyed boolean) returns text
language plpgsql stable set search_path = '' set plan_cache_mode = force_generic_plan as $$
declare
  v_endpoint meta.etl_endpoint;
  v_names text[];
  v_raw text;
  v_last integer;
  v_record text;
  v_query text;
begin
  select e.* into strict v_endpoint from meta.etl_endpoint e where e.entity = p_mapping.entity;
  v_record := format('meta.record_of(%s, %L)', meta.payload_sql(p_mapping.entity, '$1'), v_endpoint.record_path);
  v_names := case when p_mapping.rows_from is null then v_endpoint.picked_fields else meta.mapped_names(p_mapping.task_code) end;

  select string_agg(format(', coalesce(%s) as %s', a.choices, c.raw), ''), coalesce(max(a.last), 0) into v_raw, v_last
  from meta.mapped_columns(p_mapping, null) c
  cross join lateral (
    select string_agg(case when f.name = '@key' then '_key' else format('_fields[%s]', array_position(v_names, f.name)) end, ', ' order by f.n) as choices,
      max(array_position(v_names, f.name)) as last
    from unnest(meta.field_names(c.api_field)) with ordinality f (name, n)
  ) a
  where c.raw <> '_key';

  -- The last row written for each key and moment. The payload is read only for rows landed before a field was mapped.
  v_query := format($q$
    select distinct on (o.record_key, o.observed_at)
      o.record_key as _key, o.observed_at as _at, o.seq as _seq, o.fetch_id as _fetch, o.is_delete as _deleted, %s
    from %s o
    where o.site_id = $1 %s
    order by o.record_key desc, o.observed_at desc, o.seq desc$q$,
    case
      when p_mapping.rows_from is not null then format('case when not o.is_delete then %s end as _record', v_record)
      else format('case when cardinality(o.fields) >= %s or o.is_delete then o.fields else meta.pick_fields(%s, %L) end as _fields', v_last, v_record, v_names)
    end,
    meta.ods_rows(p_mapping.entity), case when p_keyed then 'and o.record_key = k.key' end);

  -- One index probe per key, whatever the statistics say.
  if p_keyed then
    v_query := format($q$
      select k.key as _key, v._at, v._seq, v._fetch, v._deleted, v.%s
      from (select key collate "C" as key from unnest((select $2)) key order by 1 desc) k cross join lateral (%s) v$q$,
      case when p_mapping.rows_from is null then '_fields' else '_record' end, v_query);
  end if;

  -- A version without lines leaves no rows, as a deletion does.
  if p_mapping.rows_from is not null then
    v_query := format($q$
      select v._key, v._at, v._seq, v._fetch, l.n is null as _deleted, l.n::integer as _line, meta.pick_fields(l.line, %L) as _fields
      from (%s) v left join lateral %s(v._record) with ordinality l (line, n) on v._record is not null offset 0$q$,
      v_names, v_query, (p_mapping.rows_from || '(json)')::regprocedure::regproc);
  end if;

  -- Here and in the callers, offset 0 keeps the planner from copying an expression into each of its uses.
  -- Asking for the order that a site's rows have anyway keeps it known, which spares the callers a sort.
  return format('select _key, _at, _seq, _fetch, _deleted %s %s from (%s) v %s offset 0',
    case when p_mapping.rows_from is not null then ', _line' end, v_raw, v_query, case when not p_keyed then 'order by _key desc, _at desc' end);
end $$;

comment on function meta.versions_sql is 'The query for a mapping''s ODS history as text, a row per version (or line), for site $1 and, if keyed, the distinct keys $2.';
