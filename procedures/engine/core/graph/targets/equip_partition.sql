-- meta.equip_target for one partition that has just been attached, so that it is followed before the next request.
create or replace function meta.equip_partition(p_table regclass, p_partition regclass)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if exists (select from pg_trigger where tgrelid = p_table and tgname = 'strata_edit') then
    perform meta.add_edit_trigger(p_partition);
    update meta.etl_table set parts = parts || p_partition::oid
    where table_name = (
      select table_name from meta.etl_table where table_name = p_table::text and parts is not null
      for no key update skip locked);
  end if;
end $$;
