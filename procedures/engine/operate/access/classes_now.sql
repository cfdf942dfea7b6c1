-- The rows that meta.etl_classified should have: for all that is or could be granted, restricted or personal.
create or replace function meta.classes_now()
returns setof meta.etl_classified language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return query
  select c.oid::regclass, c.oid::regclass::text, coalesce(r.rights, '{}'), coalesce(p.personal, '{}'),
    coalesce(p.free_form, '{}')
  from pg_class as c
  left join meta.restricted_tables() as r on r.table_name = c.oid::regclass::text
  left join (
    select relation, jsonb_object_agg(column_name, column_number) filter (where not is_free_form) as personal,
      array_agg(column_name order by column_number) filter (where is_free_form) as free_form
    from meta.withheld_columns group by relation
  ) as p on p.relation = c.oid
  where c.relkind in ('r', 'p', 'v', 'm', 'f') and not c.relispartition and c.relpersistence <> 't' and c.oid >= 16384
    and (r.rights is not null or p.relation is not null or c.relnamespace::regnamespace::text in ('dws', 'dm', 'ads')
      or c.oid::regclass::text in (
        select object_name from meta.etl_access_rule union select table_name from meta.etl_personal_column));
end $$;
