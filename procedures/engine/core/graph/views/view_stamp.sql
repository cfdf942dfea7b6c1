-- A checksum of a view's query and of the names that its tables have now; NULL if it is gone. Printing the query
-- would lock those tables.
create or replace function meta.view_stamp(p_view_name text)
returns text language plpgsql stable security definer set search_path = pg_catalog, pg_temp as $$
declare
  v_view regclass := meta.find_table(p_view_name);
begin
  return (
    select meta.checksum(concat(ev_action, array(select r::text from meta.view_reads(v_view) as r order by 1)))
    from pg_rewrite where ev_class = v_view and rulename = '_RETURN');
end $$;
