-- Has the tables that were emptied or altered behind their tasks' backs filled again, and returns those tasks. Altered
-- ones are restated from p_from. With p_may_lock, new tables and partitions get their triggers.
create or replace function meta.review_tables(p_from text default 'all', p_may_lock boolean default false)
returns text[] language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Every request calls it.
as $$
declare
  v_emptied text[];
  v_altered text[];
  v_edited text[];
  v_table meta.renewed_tables;
begin
  if not exists (select from meta.renewed_tables) then
    return '{}';
  end if;
  select coalesce(array_agg(distinct task_code) filter (where change = 'emptied'), '{}'),
    coalesce(array_agg(distinct task_code) filter (where change = 'altered'), '{}'),
    array_agg(distinct table_name) filter (where change not in ('emptied', 'altered'))
  into v_emptied, v_altered, v_edited from meta.changed_targets();
  perform etl.mark_stale(task_code) from unnest(v_emptied) as task_code;
  perform meta.restate_altered(v_altered, p_from) where v_altered <> '{}';
  perform meta.add_edit(name::regclass, p_is_deletion => true) from unnest(v_edited) as name;

  -- A row that somebody else is changing is left for next time.
  for v_table in
    select * from meta.renewed_tables where table_name in (
      select table_name from meta.etl_table where table_name in (select table_name from meta.renewed_tables)
      for update skip locked)
  loop
    if p_may_lock then
      v_table.parts_before := meta.equip_target(v_table.table_oid, v_table.producers);
      v_table.trigger_before := meta.edit_trigger_version(v_table.table_oid);
    end if;
    update meta.etl_table
    set file_node = v_table.file_node, column_types = meta.column_types(v_table.table_oid),
      column_versions = meta.column_versions(v_table.table_oid), parts = v_table.parts_before,
      trigger_version = v_table.trigger_before, defaults_version = meta.defaults_version(v_table.table_oid),
      defaults = case when v_table.has_set_defaults then meta.column_defaults(v_table.table_oid) else defaults end
    where table_name = v_table.table_name;
  end loop;
  return v_emptied || v_altered;
end $$;
