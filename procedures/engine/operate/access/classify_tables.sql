-- Works out what is restricted and what is personal now, and keeps that to be compared with next time.
create or replace function meta.classify_tables()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_stamp bigint := meta.rights_stamp(); -- It comes first, so that a change from here on is noticed next time.
  v_writes meta.trigger_writes[] := array(select w from meta.trigger_writes as w);
  v_now meta.etl_classified[];
  v_changed text[];
begin
  update meta.etl_rights_stamp set stamp = v_stamp where stamp <> v_stamp;
  perform meta.keep_trigger_links(v_writes);
  perform meta.keep_columns_withheld();
  perform meta.find_revealing(v_writes);
  v_now := array(select meta.classes_now());

  v_changed := array(
    select n.table_name from unnest(v_now) as n left join meta.etl_classified as c using (table_oid)
    where n.hidden_columns <> coalesce(c.hidden_columns, '{}')
      or n.free_form_columns <> coalesce(c.free_form_columns, '{}'));
  perform meta.judge_model(m) from meta.etl_model as m where objects && v_changed;
  if found then
    v_now := array(select meta.classes_now());
  end if;

  -- Rows keep the restrictions that they were made under, whatever becomes of their task, its code or its sources.
  -- A model sheds them by itself.
  perform meta.restrict_old_rows(c.table_oid, array(select unnest(c.restrictions) except select unnest(n.restrictions)))
  from meta.etl_classified as c join unnest(v_now) as n using (table_oid)
  where case when not c.restrictions <@ n.restrictions and n.table_name not in (
    select table_name from meta.etl_model union select table_name from meta.declared_rights)
    then meta.has_own_rows(c.table_oid) end;

  delete from meta.etl_classified as c where c::text not in (select unnest(v_now)::text);
  insert into meta.etl_classified select * from unnest(v_now) on conflict do nothing;
end $$;
