-- Keeps what triggers make from what, since meta.made_from is read too often to look into their code.
create or replace function meta.keep_trigger_links(p_writes meta.trigger_writes[])
returns void language sql set search_path = pg_catalog, pg_temp as $$
  with link as materialized (
    select distinct target::text as table_name, source::text
    from unnest(p_writes), unnest(sources) as source where source <> target
  ), gone as (
    delete from meta.etl_trigger_link where (table_name, source) not in (table link)
  )
  insert into meta.etl_trigger_link table link on conflict do nothing
$$;
