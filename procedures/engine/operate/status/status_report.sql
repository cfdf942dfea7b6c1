create or replace view etl.status_report as
select * from meta.site_states() where meta.is_among_sites(site_id, (select meta.work_sites()));
comment on view etl.status_report is
  'One row per site, as strata status prints it: that of etl.status, with its findings and its API sources as JSON.';
