create or replace view dws.v_site_chain as
select site_id, tenant_id, coalesce(tenant_id, -site_id) as chain_id,
  array_agg(site_id) over (partition by coalesce(tenant_id, -site_id) order by site_id rows between unbounded preceding and unbounded following) as site_ids
from (
  select s.site_id, coalesce(s.tenant_id, seen.tenant_id) as tenant_id
  from etl.sites as s
  left join (select site_id, max(tenant_id) as tenant_id from dwd.dim_site where is_current group by site_id) as seen using (site_id)
  where s.pipeline = 'feiqiu') as sites;
comment on view dws.v_site_chain is 'One row per site, with all the sites of its chain. A site whose tenant is unknown is a chain of its own, with chain_id = -site_id.';
