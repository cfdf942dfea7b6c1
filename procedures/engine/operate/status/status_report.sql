create or replace view etl.status_report as
select * from meta.site_states();
comment on view etl.status_report is
  'One row per site, as strata status prints it: that of etl.status, with its findings and its API sources as JSON.';
