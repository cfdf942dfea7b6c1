-- The condition on a row, known as p_alias, that it is a site's to write. The first site also writes the rows of no
-- site, so that the table has all of the query's.
create or replace function meta.site_condition_sql(p_model meta.etl_model, p_site_id bigint, p_alias text)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if not p_model.is_by_site then
    return 'true';
  elsif exists (select from meta.etl_site where pipeline = p_model.pipeline and site_id < p_site_id)
    or not exists (select from meta.etl_site where pipeline = p_model.pipeline and site_id = p_site_id)
  then
    return format('%s.site_id = %s', p_alias, p_site_id);
  end if;
  return format('coalesce(%s.site_id <> all (%L::bigint[]), true)', p_alias,
    array(select site_id from meta.etl_site where pipeline = p_model.pipeline and site_id <> p_site_id));
end $$;
