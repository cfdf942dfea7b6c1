create or replace view etl.erasures as
select kind, site_id, erased_at, erased_by from meta.etl_erasure;
comment on view etl.erasures is 'One row per person who was erased. It does not say who.';
