create or replace function dws.check_hall(p_site_id bigint)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if not exists (select from etl.sites where pipeline = 'feiqiu' and site_id = p_site_id) then
    raise exception 'unknown site %: add it with etl.add_site', p_site_id using errcode = 'invalid_parameter_value';
  end if;
end $$;
comment on function dws.check_hall is 'Raises unless the site is one of the Feiqiu pipeline''s.';
