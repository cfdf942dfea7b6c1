-- A view's query as PostgreSQL prints it, each name with its schema, and with the query of each view that it reads in
-- place of that view.
create or replace function meta.print_query(p_view regclass)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp
set standard_conforming_strings = on set quote_all_identifiers = off set extra_float_digits = 1 as $$
declare
  v_sql text := rtrim(pg_get_viewdef(p_view), ';');
  v_inner regclass;
begin
  for v_inner in select v from meta.view_reads(p_view) as v where meta.is_plain_view(v) order by v::text loop
    v_sql := meta.replace_table(v_sql, v_inner::text, '(' || meta.print_query(v_inner) || ')');
  end loop;
  return v_sql;
end $$;
