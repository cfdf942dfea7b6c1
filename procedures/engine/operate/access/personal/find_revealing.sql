-- Brings up to date which tables, views and functions may show a withheld column under another name.
create or replace function meta.find_revealing(p_writes meta.trigger_writes[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_withheld meta.withheld_columns[] := array(select w from meta.withheld_columns as w);
  v_revealing text[] := array(
    select meta.revealing_targets(v_withheld)
    union
    select target::text from unnest(p_writes) where meta.code_reveals(code, sources, target, v_withheld)
    union
    select meta.revealing_views(v_withheld)
    union
    select meta.views_past_rights()
    union
    select meta.revealing_functions(v_withheld));
begin
  delete from meta.etl_revealing where table_name <> all (v_revealing);
  insert into meta.etl_revealing select unnest(v_revealing) on conflict do nothing;
end $$;
