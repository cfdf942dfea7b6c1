-- Keeps restrictions on a table for the sake of the rows that it has now. A model sheds them site by site.
create or replace function meta.restrict_old_rows(p_table regclass, p_rights text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  insert into meta.etl_old_restriction (table_oid, site_id, right_name)
  select p_table, s.site_id, right_name
  from unnest(p_rights) as right_name
  left join (meta.etl_model as m join meta.etl_site as s using (pipeline)) on m.table_name = p_table::text;
end $$;
