-- The tasks and sites that have a row in etl.stale. Most marks show that at a glance, which spares working out their
-- windows. It has the owner's rights, so that a role may read the views that call it.
create or replace function meta.stale_tasks()
returns table (pipeline text, site_id bigint, task_code text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off rows 10 as $$
#variable_conflict use_column
begin
  return query
  with judged as (
    select m.task_code, m.site_id, u.m as mark,
      -- As meta.stale_span would have it. NULL: only that can tell.
      case
        when not t.is_windowed then true
        when m.reach_function is not null then null
        when m.is_rebuild then coalesce(c.covered <> '{}', false)
        when m.only_built or m.span = '{(,)}' then coalesce(m.span && c.covered, false)
        when isfinite(lower(m.span)) and isfinite(upper(m.span)) then true
      end as is_stale
    from (
      select m from meta.etl_mark as m where due_at <= now()
      union all
      select meta.pending_marks()
      union all
      select meta.clock_marks()) as u (m)
    cross join lateral (select (u.m).*) as m
    join meta.etl_task_config as t using (task_code)
    left join meta.etl_cursor as c using (task_code, site_id)
  ), pair as (
    select task_code, site_id, bool_or(is_stale) as is_stale,
      array_agg(mark) filter (where is_stale is null) as unclear
    from judged group by task_code, site_id
  ), stale as (
    select task_code, site_id, is_stale, unclear from pair
    union all
    select task_code, site_id, true, null from meta.etl_run where finished_at is null and not is_trial
  )
  select distinct t.pipeline, w.site_id, t.task_code
  from stale as w
  join meta.transforms as t using (task_code)
  join meta.etl_site as s on s.pipeline = t.pipeline and s.site_id = w.site_id
  where case
    when w.is_stale then true
    when w.unclear is not null then meta.stale_of(t.task_code, s.site_id, w.unclear) <> '{}' end;
end $$;
