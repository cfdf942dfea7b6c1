create or replace function meta.load_sql(
  p_mapping meta.etl_mapping, p_site meta.etl_site, p_keyed boolean, p_bad_versions bigint[], out wanted text, out columns text[]
)
language plpgsql stable set search_path = '' as $$
declare
  v_typed text;
begin
  select array_agg(c.column_name order by c.ordinality),
    string_agg(format(case when c.raw = '_key' then '%s as %I' else 'case when not _deleted then %s end as %I' end, c.typed_sql, c.column_name), ', ')
  into columns, v_typed
  from meta.mapped_columns(p_mapping, p_site.time_zone) with ordinality c;

  if p_mapping.rows_from is not null then
    columns := columns || 'line_no'::text;
    v_typed := v_typed || ', _line as line_no';
  end if;

  -- Every version is typed, not only the last, so that the rejects do not depend on which versions came together.
  wanted := format('select _key, _at, _deleted, %s from (%s) v where %s %s offset 0', v_typed, meta.versions_sql(p_mapping, p_keyed),
    case when p_bad_versions is null then 'true' else format('_seq <> all (%L::bigint[])', p_bad_versions) end,
    case when not p_keyed then 'order by _key desc, _at desc' end);

  if p_mapping.kind = 'dimension' then
    return;
  elsif p_mapping.rows_from is null then
    wanted := format('select distinct on (_key) * from (%s) typed order by _key desc, _at desc', wanted);
  else
    wanted := format('select * from (select *, rank() over (partition by _key order by _at desc) as _age from (%s) typed) r where _age = 1', wanted);
  end if;

  wanted := format('select %s %s from (%s) latest where not _deleted', meta.column_list(columns),
    case when p_mapping.dated_by is not null then format(', etl.business_day(%I, %L, %L) as biz_date', p_mapping.dated_by, p_site.time_zone, p_site.day_start) end,
    wanted);
  columns := columns || case when p_mapping.dated_by is not null then array['biz_date'] end;
end $$;

comment on function meta.load_sql is 'The query for a fact''s rows, or for a dimension''s typed history, leaving out the ODS rows whose seq is listed; and its columns, the key first.';
