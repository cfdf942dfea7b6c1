create or replace function meta.load_rows(
  p_mapping meta.etl_mapping, p_site meta.etl_site, p_keys text[], p_bad_versions bigint[]
) returns void
language plpgsql set search_path = '' as $$
declare
  v_load record := meta.load_sql(p_mapping, p_site, p_keys is not null, p_bad_versions);
begin
  if p_mapping.kind = 'dimension' then
    perform meta.publish_versions(p_mapping.task_code, p_mapping.target::regclass, v_load.wanted, v_load.columns,
      p_mapping.link, p_site.site_id, p_keys);
  else
    perform meta.publish_rows(p_mapping.task_code, p_mapping.target::regclass, v_load.wanted, v_load.columns,
      p_mapping.key_column || case when p_mapping.rows_from is not null then array['line_no'] else '{}' end,
      p_mapping.link, p_site.site_id, p_keys);
  end if;
end $$;

comment on function meta.load_rows is
  'One try at loading a mapping''s keys. It raises on a value that cannot be typed.';
