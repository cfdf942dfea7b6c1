create or replace function etl.set_sites(role regrole, sites bigint[] default '{}', all_sites boolean default false)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.check_name('site', id::text, array(select site_id::text from meta.etl_site)) from unnest(sites) as id;
  insert into meta.etl_role_site (role_id, sites)
  select role, case when all_sites then '{(,)}' else coalesce(range_agg(int8range(id, id, '[]')), '{}') end
  from unnest(set_sites.sites) as id
  on conflict on constraint etl_role_site_pkey do update set sites = excluded.sites;
  perform meta.shield_work();
end $$;
comment on function etl.set_sites is
  'Lets a role and its members read, and ask work for, exactly these sites, or all. '
  'A pipeline without sites is site 0.';
