create or replace function meta.follow_sites() returns trigger
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
begin
  perform meta.define_current_view(e.entity)
  from meta.etl_endpoint e join meta.etl_source s using (source)
  where s.pipeline = new.name and meta.has_current_view(e.entity);
  return null;
end $$;

comment on function meta.follow_sites is 'Has the views of current records show every site, once a pipeline has sites.';

create or replace trigger follow_sites after update of has_sites on meta.etl_pipeline
for each row when (old.has_sites <> new.has_sites) execute function meta.follow_sites();
