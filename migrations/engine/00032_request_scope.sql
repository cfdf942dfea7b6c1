-- +goose Up
create table meta.etl_request_scope (
  request_id bigint primary key references meta.etl_request on delete cascade,
  pipeline text not null,
  sites int8multirange not null
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
comment on table meta.etl_request_scope is
  'One row per request for several sites that is not admitted yet. Then those that have work get a row in '
  'meta.etl_request_site, and the others never do.';

-- Each site's planning job looks for these.
create index etl_request_site_unadmitted on meta.etl_request_site (pipeline) where not is_admitted;

-- Every round changes all of a schedule's rows. With room in their pages, the old versions go without a vacuum.
alter table meta.etl_schedule_site set (fillfactor = 40);

-- A site looks for its own runs in a request, among those of perhaps a thousand others.
drop index meta.etl_run_of_request;
create index etl_run_of_request on meta.etl_run (request_id, site_id);
