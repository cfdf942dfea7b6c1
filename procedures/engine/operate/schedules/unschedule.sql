create or replace function etl.unschedule(name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform pg_advisory_xact_lock(meta.schedules_lock_key());
  if not meta.is_deploying() then
    perform meta.check_name('schedule', unschedule.name, array(select s.name from meta.etl_schedule as s));
    -- The next deploy would bring back one that a file declares, so that one stays, switched off.
    update meta.etl_schedule as s set enabled = false where s.name = unschedule.name and s.deployed is not null;
    if found then
      return;
    end if;
  end if;
  delete from meta.etl_schedule as s where s.name = unschedule.name;
end $$;
comment on function etl.unschedule is 'Ends a schedule, through later deploys too. A request that it has made runs on.';
