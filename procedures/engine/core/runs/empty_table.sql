-- Removes a site's rows from a table. One that a pipeline's sites share stays as it is.
create or replace function meta.empty_table(p_table regclass, p_pipeline text, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_has_sites boolean := (select has_sites from meta.etl_pipeline where name = p_pipeline);
  v_table regclass;
begin
  if v_has_sites and meta.column_type(p_table, 'site_id') is null then
    return;
  end if;
  v_table := meta.begin_rewrite(p_table);
  execute format('delete from %s %s', v_table, case when v_has_sites then 'where site_id = $1' end) using p_site_id;
  perform meta.end_rewrite(p_table, v_table, p_has_changed => true);
end $$;
