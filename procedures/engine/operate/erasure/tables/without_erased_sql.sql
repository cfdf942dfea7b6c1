-- A query for a table's new rows, with those of erased people left out or blanked. It has p_columns.
-- $1 is the site of rows that do not name theirs.
create or replace function meta.without_erased_sql(p_table regclass, p_query text, p_columns text[])
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_place meta.etl_person_place;
  v_is_erased text;
begin
  for v_place in
    select (place).* from meta.person_places
    where table_name = p_table::text and id_field = any (p_columns) and kind in (select kind from meta.etl_erasure)
  loop
    v_is_erased := format('etl.is_erased(%L, w.%I::text, %s)', v_place.kind, v_place.id_field,
      case when (meta.describe_table(p_table)).site_column = any (p_columns) then 'w.site_id::bigint' else '$1' end);
    -- The join to the salt's one row keeps Citus from asking a node who is erased.
    p_query := format(e'with w as materialized (%2$s\n) select %1$s from w, meta.etl_erasure_salt where %3$s',
      (select string_agg(format(
          case when name = any (v_place.blanked) then 'case when not %2$s then w.%1$I end as %1$I' else 'w.%1$I' end,
          name, v_is_erased), ', ')
        from unnest(p_columns) as name),
      p_query, case when v_place.blanked is null then 'not ' || v_is_erased else 'true' end);
  end loop;
  return p_query;
end $$;
