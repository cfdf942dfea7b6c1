-- The views through which a name leads to its tables: itself if it is one, and those under it. One that a task fills
-- counts as a table.
create or replace function meta.views_under(p_name text)
returns setof regclass language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_view regclass;
begin
  v_view := (select oid from pg_class where oid = to_regclass(p_name) and relkind = 'v');
  if v_view is not null and not exists (select from meta.etl_table where table_name = v_view::text) then
    return query select v_view union select meta.views_under(r::text) from meta.view_reads(v_view) as r;
  end if;
exception when invalid_name or syntax_error or feature_not_supported then
  return; -- No view is spelt like that.
end $$;
