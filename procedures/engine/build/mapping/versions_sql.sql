-- Here and in the callers, offset 0 keeps the planner from copying an expression into each of its uses.
create or replace function meta.versions_sql(p_mapping meta.etl_mapping, p_keyed boolean) returns text
language plpgsql stable set search_path = '' as $$
declare
  v_endpoint meta.etl_endpoint := (select e from meta.etl_endpoint e where e.entity = p_mapping.entity);
  v_has_lines boolean := p_mapping.rows_from is not null;
  v_names text[] := v_endpoint.picked_fields;
  v_record text := format('meta.record_of(o.payload, %L)', v_endpoint.record_path);
  v_texts record;
  v_content text;
  v_query text;
begin
  if v_has_lines then
    v_names := meta.mapped_names(p_mapping.task_code);
  end if;
  v_texts := meta.field_texts_sql(p_mapping, v_names);

  if v_has_lines then
    v_content := format('case when not o.is_delete then %s end', v_record);
    -- A version without lines leaves no rows, as a deletion does.
    v_query := format($q$
      select v._key, v._at, v._seq, v._fetch, l.n is null as _deleted, l.n::integer as _line,
        meta.pick_fields(l.line, %L, p_may_be_blanked => true) as _fields
      from (%s) v
      left join lateral %s(v._content) with ordinality l (line, n) on v._content is not null
      offset 0$q$,
      v_names, meta.record_versions_sql(p_mapping.entity, v_content, p_keyed),
      (p_mapping.rows_from || '(json)')::regprocedure::regproc);
  else
    -- The payload is read only for rows that landed before a field was mapped, and for those that an erasure has
    -- blanked, which have no fields at all.
    v_content := format(
      'case when cardinality(o.fields) >= %s or o.is_delete then o.fields '
      'else meta.pick_fields(%s, %L, p_may_be_blanked => o.fields is null) end',
      v_texts.last_position, v_record, v_names);
    v_query := format('select _key, _at, _seq, _fetch, _deleted, _content as _fields from (%s) v',
      meta.record_versions_sql(p_mapping.entity, v_content, p_keyed));
  end if;

  -- Asking for the order that a site's rows have anyway keeps it known, which spares the callers a sort.
  return format('select _key, _at, _seq, _fetch, _deleted %s %s from (%s) v %s offset 0',
    case when v_has_lines then ', _line' end, v_texts.select_list, v_query,
    case when not p_keyed then 'order by _key desc, _at desc' end);
end $$;

comment on function meta.versions_sql is
  'The query for a mapping''s ODS history as text, a row per version (or line), '
  'for site $1 and, if keyed, the distinct keys $2.';
