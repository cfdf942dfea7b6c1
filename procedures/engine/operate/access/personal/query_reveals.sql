-- Whether a model's query, given as a view, may show what a withheld column holds. See meta.view_reveals.
create or replace function meta.query_reveals(p_view regclass)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_withheld meta.withheld_columns[] := array(select w from meta.withheld_columns as w);
begin
  return meta.view_reveals(p_view, v_withheld) or exists (
    select from meta.reached_objects(p_view)
    where case when class = 'pg_class'::regclass and meta.is_plain_view(object)
      then meta.view_reveals(object, v_withheld) end);
end $$;
