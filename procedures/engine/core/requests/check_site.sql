-- Refuses a site that a pipeline does not have. NULL stands for all its sites.
create or replace function meta.check_site(p_pipeline text, p_site_id bigint)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if p_site_id is not null then
    perform meta.check_name('site', p_site_id::text,
      array(select site_id::text from meta.etl_site where pipeline = p_pipeline));
  end if;
end $$;
