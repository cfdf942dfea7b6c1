-- The rights beyond reader that were declared for a table or view, or for what it is made from: pay, recorder or owner.
-- A declared right stands for all that lies behind its table, so the search ends there.
-- A model that reveals a hidden column counts as the owner's, and old rows keep the restrictions they were made under.
create or replace function meta.restrictions(p_relation regclass)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    with recursive declared as materialized (
      select table_name, coalesce(right_name, 'owner') as right_name from meta.declared_rights
    ), origin (relation) as (
      select p_relation
      union
      select meta.made_from(relation) from origin where relation::text not in (select table_name from declared)
    )
    select d.right_name from origin join declared as d on d.table_name = origin.relation::text
    where d.right_name in ('pay', 'recorder', 'owner')
    union
    select own.right_name
    from origin join (
      select table_oid, 'owner' from meta.etl_model where reveals_hidden
      union all
      select table_oid, right_name from meta.etl_old_restriction
    ) as own (relation, right_name) using (relation)
    where relation::text not in (select table_name from declared));
end $$;
