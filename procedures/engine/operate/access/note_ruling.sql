-- For tables whose right or personal columns the owner has just declared. Their names are followed from now on, even
-- while no role has rights. The ruling holds for the rows that were made under the old one too.
create or replace function meta.note_ruling(p_tables regclass[])
returns void language plpgsql set search_path = pg_catalog, pg_temp
set jit = off -- The estimates for meta.made_from would have it compiled.
as $$
begin
  insert into meta.etl_classified as c (table_oid, table_name, restrictions, hidden_columns)
  select distinct t, t::text, '{}'::text[], '{}'::jsonb from unnest(p_tables) as t
  on conflict do nothing;

  if exists (select from meta.etl_classified where restrictions <> '{}') then
    with recursive link as materialized (
      select * from meta.made_from
    ), made (table_name) as (
      select t::text from unnest(p_tables) as t
      union
      select link.table_name collate "default" from made join link on link.source = made.table_name
    )
    update meta.etl_classified set restrictions = '{}' where restrictions <> '{}' and table_name in (table made);
  end if;
end $$;
