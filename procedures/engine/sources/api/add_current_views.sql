-- A table or view that a user has under such a name stays as it is.
create or replace function meta.add_current_views()
returns void
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
begin
  perform meta.define_current_view(e.entity)
  from meta.etl_endpoint e
  where to_regclass(format('ods.%I', e.entity)) is not null
    and to_regclass(format('ods.%I', e.entity || '_current')) is null;
end $$;

comment on function meta.add_current_views is 'Gives each entity that lacks it the view of its current records.';

select meta.add_current_views();
