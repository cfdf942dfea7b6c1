create or replace function meta.load_sql(
  p_mapping meta.etl_mapping, p_site meta.etl_site, p_keyed boolean, p_bad_versions bigint[],
  out wanted text, out columns text[]
)
language plpgsql stable set search_path = '' as $$
declare
  c_latest_version constant text := 'select distinct on (_key) * from (%s) typed order by _key desc, _at desc';
  c_latest_lines constant text := $q$
    select * from (select *, rank() over (partition by _key order by _at desc) as _age from (%s) typed) ranked
    where _age = 1$q$;
  v_history record := meta.typed_versions_sql(p_mapping, p_site.time_zone, p_keyed, p_bad_versions);
  v_select_list text;
begin
  columns := v_history.columns;
  if p_mapping.kind = 'dimension' then
    wanted := v_history.query;
    return;
  end if;

  v_select_list := meta.column_list(columns);
  if p_mapping.dated_by is not null then
    columns := columns || 'biz_date'::text;
    v_select_list := v_select_list
      || format(', etl.business_day(%I, %L, %L) as biz_date', p_mapping.dated_by, p_site.time_zone, p_site.day_start);
  end if;
  wanted := format('select %s from (%s) latest where not _deleted', v_select_list,
    format(case when p_mapping.rows_from is null then c_latest_version else c_latest_lines end, v_history.query));
end $$;

comment on function meta.load_sql is
  'The query for a fact''s rows, or for a dimension''s typed history, leaving out the ODS rows whose seq is listed; '
  'and its columns, the key first.';
