-- A column that was withheld for the sake of its source stays so when its task or source goes, since its rows stay.
create or replace function meta.keep_columns_withheld()
returns void language plpgsql set search_path = pg_catalog, pg_temp set jit = off as $$
begin
  with known as materialized (
    select k.table_oid, a.attname
    from meta.etl_classified as k join pg_attribute as a on a.attrelid = k.table_oid
    where k.hidden_columns ? a.attname and not meta.sounds_personal(a.attname, a.atttypid)
      or a.attname = any (k.free_form_columns)
        and (select relnamespace::regnamespace::text in ('dws', 'dm', 'ads') from pg_class where oid = k.table_oid)
  ), lost as materialized (
    select * from known where (table_oid, attname) not in (select relation, column_name from meta.withheld_columns)
  )
  insert into meta.etl_personal_column (table_name, column_name, is_personal)
  select table_oid::text, attname, true from lost
  -- Unless it is the owner who has opened it.
  where (table_oid, attname) not in (select relation, column_name from meta.classified_columns())
    and meta.has_own_rows(table_oid)
  on conflict do nothing;
end $$;
