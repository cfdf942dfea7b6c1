-- The indexes that a model's table needs: one for each slice column, for its site and for its unique key. The name is
-- made from the definition, so one that is no longer wanted is known by its name, and from the table's oid, since a
-- table that was renamed keeps its indexes' names. SP-GiST takes text of any length.
create or replace function meta.model_indexes(p_model meta.etl_model)
returns table (name text, statement text) language sql stable set search_path = pg_catalog, pg_temp as $$
  select name, format('create %s index %I on %s %s', kind, name, p_model.table_name, definition)
  from (
    select '', format(case slice_type when 'text' then 'using spgist (%I)' else '(%I)' end, name)
    from unnest(meta.query_columns(p_model.table_oid))
    where (name = any (p_model.slice_columns) or name = 'site_id' and p_model.is_by_site)
      and name is distinct from p_model.unique_key[1]
    union all
    select 'unique', format('(%s)', meta.column_list(p_model.unique_key)) where p_model.unique_key is not null
  ) as i (kind, definition),
    concat('strata_', case kind when 'unique' then 'unique_key_' else 'slices_' end,
      meta.checksum(concat(p_model.table_name, p_model.table_oid::oid, definition))) as name
$$;
