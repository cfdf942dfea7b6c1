create or replace function etl.erase_person(
  kind text, id text, site_id bigint default null, out records bigint, out request_ids bigint[])
language plpgsql set search_path = pg_catalog, pg_temp set jit = off as $$
#variable_conflict use_variable
declare
  v_place meta.etl_person_place;
  v_erased record;
  v_traces text[] := array[id];
  v_tasks text[];
begin
  perform meta.check_name('kind of person', kind, array(select p.kind from meta.etl_person_place as p));
  perform meta.check_name('site', site_id::text, array(select s.site_id::text from meta.etl_site as s))
  where site_id is not null;
  if coalesce(btrim(id), '') = '' then
    raise exception 'give the id of the % to erase', kind using errcode = 'invalid_parameter_value';
  end if;
  perform meta.stop_windows();
  insert into meta.etl_erasure (id_hash, kind, site_id)
  values (meta.erasure_hash(kind, site_id::text, id), kind, site_id)
  on conflict do nothing;

  records := 0;
  -- A detail is known by its parent, so that goes first.
  for v_place in
    select (p.place).* from meta.person_places as p where p.kind = kind order by p.id_field = '@parent', p.table_name
  loop
    v_erased := meta.erase_at_place(v_place, id, site_id);
    records := records + v_erased.records;
    v_traces := v_traces || v_erased.traces;
  end loop;

  v_tasks := meta.tasks_with_person(kind);
  v_traces := array(select distinct unnest(v_traces));
  perform meta.erase_traces(v_traces, v_tasks, site_id);
  -- Who looked a number up stays on record, but not whose it was.
  update meta.console_reveal as r set member_id = null
  where r.member_id::text = id and r.site_id = coalesce(site_id, r.site_id) and r.site_id in (
    select s.site_id from meta.etl_site as s join meta.etl_task_config as t using (pipeline)
    where t.task_code = any (v_tasks));
  perform meta.erase_from_history(h, id, site_id, v_traces)
  from meta.etl_copy as h
  where h.kind = 'history' and h.task_code = any (v_tasks)
    and h.table_name not in (select p.table_name from meta.person_places as p where p.kind = kind);
  if records = 0 then
    request_ids := '{}';
    raise notice 'no record of that % was found; any that comes later is kept out', kind;
  else
    request_ids := meta.redo_after_erasure(v_tasks, site_id, meta.stored_views_with_person(kind));
  end if;
end $$;
comment on function etl.erase_person is
  'Removes a person from every place that etl.register_person has declared, has all that was derived redone, and keeps '
  'them out of later loads. Returns how many records it changed, and the requests that workers are to finish.';
