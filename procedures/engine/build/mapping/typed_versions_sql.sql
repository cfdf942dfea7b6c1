-- Every version is typed, not only the last, so that the rejects do not depend on which versions came together.
create or replace function meta.typed_versions_sql(
  p_mapping meta.etl_mapping, p_time_zone text, p_keyed boolean, p_bad_versions bigint[],
  out query text, out columns text[]
)
language plpgsql stable set search_path = '' as $$
declare
  v_select_list text;
begin
  -- Of a deletion only the key is read.
  select array_agg(c.column_name order by c.ordinality),
    string_agg(format(
      case when c.raw = '_key' then '%s as %I' else 'case when not _deleted then %s end as %I' end,
      c.typed_sql, c.column_name), ', ')
  into columns, v_select_list
  from meta.mapped_columns(p_mapping, p_time_zone) with ordinality c;

  if p_mapping.rows_from is not null then
    columns := columns || 'line_no'::text;
    v_select_list := v_select_list || ', _line as line_no';
  end if;

  -- meta.versions_sql gives the reasons for the order and the offset.
  query := format('select _key, _at, _deleted, %s from (%s) v %s %s offset 0',
    v_select_list, meta.versions_sql(p_mapping, p_keyed),
    case when p_bad_versions is not null then format('where _seq <> all (%L::bigint[])', p_bad_versions) end,
    case when not p_keyed then 'order by _key desc, _at desc' end);
end $$;

comment on function meta.typed_versions_sql is
  'The query for a mapping''s typed history, without the ODS rows whose seq is listed; and its columns, the key first.';
