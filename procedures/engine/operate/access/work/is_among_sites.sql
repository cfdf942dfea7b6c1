-- Whether a row of work is shown. p_sites is meta.work_sites(), which a query calls once. A NULL site is every site.
-- The coalesce also keeps the planner from expecting the test to leave almost no rows.
create or replace function meta.is_among_sites(p_site_id bigint, p_sites int8multirange)
returns boolean language sql immutable parallel safe
return coalesce(p_site_id <@ p_sites, true);
