-- Has the tables that were emptied or altered behind their tasks' backs filled again, and returns those tasks. Altered
-- ones are restated from p_from. With p_may_lock, new tables and partitions get their triggers.
create or replace function meta.review_tables(p_from text default 'all', p_may_lock boolean default false)
returns text[] language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Every request calls it.
as $$
declare
  v_emptied text[];
  v_altered text[];
  v_cut text[];
begin
  if not exists (select from meta.renewed_tables) then
    return '{}';
  end if;
  select coalesce(array_agg(distinct task_code) filter (where change = 'emptied'), '{}'),
    coalesce(array_agg(distinct task_code) filter (where change = 'altered'), '{}'),
    array_agg(distinct table_name) filter (where change = 'left without a partition')
  into v_emptied, v_altered, v_cut from meta.changed_targets();
  perform etl.mark_stale(task_code) from unnest(v_emptied) as task_code;
  perform meta.restate_altered(v_altered, p_from) where v_altered <> '{}';
  perform meta.add_edit(name::regclass, p_is_deletion => true) from unnest(v_cut) as name;

  -- A row that somebody else is changing is left for next time.
  update meta.etl_table as t
  set file_node = r.file_node, column_types = meta.column_types(r.table_oid),
    parts = case when p_may_lock then meta.equip_target(r.table_oid, r.producers) else t.parts end
  from meta.renewed_tables as r
  where r.table_name = t.table_name and t.table_name in (
    select table_name from meta.etl_table where table_name in (select table_name from meta.renewed_tables)
    for update skip locked);
  return v_emptied || v_altered;
end $$;
