-- Makes the open incidents of its kinds match meta.standing_troubles. One worker at a time does so.
create or replace function meta.review_standing(p_now timestamptz)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set jit = off -- Every tick calls it, and with many sites and queued runs its estimates would have it compiled.
as $$
begin
  if not pg_try_advisory_xact_lock(meta.schedules_lock_key()) then
    return;
  end if;
  perform meta.open_incident(pipeline, site_id, kind, subject, null,
    concat_ws(': ', 'site ' || nullif(site_id, 0), message))
  from meta.standing_troubles;
  update meta.etl_incident set resolved_at = p_now
  where resolved_at is null and kind in ('token', 'no_token', 'schedule')
    and (pipeline, site_id, kind, subject) not in (select pipeline, site_id, kind, subject from meta.standing_troubles);
end $$;

insert into meta.etl_hook values ('tick', 'meta.review_standing') on conflict do nothing;
