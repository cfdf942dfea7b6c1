-- Whether a model's query, given as a view, may show what a hidden column holds. See meta.view_reveals.
create or replace function meta.query_reveals(p_view regclass)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return meta.view_reveals(p_view) or exists (
    select from meta.reached_objects(p_view)
    where case when class = 'pg_class'::regclass and meta.is_plain_view(object) then meta.view_reveals(object) end);
end $$;
