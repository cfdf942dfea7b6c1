-- The endpoint whose entity a place is. Its fields are NULL for an ordinary table.
create or replace function meta.endpoint_of(p_place meta.etl_person_place)
returns meta.etl_endpoint language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (select e from meta.etl_endpoint as e where format('ods.%I', e.entity) = p_place.table_name);
end $$;
