-- Adds or changes a schedule, and sets when it is next due. A deploy that declares what it declared last time keeps
-- the changes made by hand, and no deploy resumes a paused schedule.
create or replace function meta.store_schedule(p_schedule meta.etl_schedule)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_is_deploy boolean := meta.is_deploying();
  v_new meta.etl_schedule := p_schedule;
  v_old meta.etl_schedule;
begin
  perform pg_advisory_xact_lock(meta.schedules_lock_key());
  select * into v_old from meta.etl_schedule where name = v_new.name;
  v_new.deployed := case when v_is_deploy then jsonb_strip_nulls(to_jsonb(v_new)) else v_old.deployed end;
  if v_is_deploy and v_new.deployed = v_old.deployed then
    return;
  end if;

  insert into meta.etl_schedule as s select v_new.*
  on conflict on constraint etl_schedule_pkey do update set
    cron = excluded.cron, every = excluded.every, signal = excluded.signal,
    pipeline = excluded.pipeline, site_id = excluded.site_id,
    tasks = excluded.tasks, flow = excluded.flow, layers = excluded.layers,
    processing_mode = excluded.processing_mode, params = excluded.params, needs_token = excluded.needs_token,
    enabled = s.enabled or not v_is_deploy, deployed = excluded.deployed;

  delete from meta.etl_schedule_site
  where name = v_new.name and (site_id <> v_new.site_id or v_old.pipeline <> v_new.pipeline);
  update meta.etl_schedule_site set next_at = meta.next_due(v_new, site_id, now()), error = null
  where name = v_new.name and (v_old.cron, v_old.every, v_old.enabled) is distinct from (v_new.cron, v_new.every, true);
  perform meta.start_schedules(now());
end $$;
