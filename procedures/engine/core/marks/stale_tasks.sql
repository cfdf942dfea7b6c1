-- The tasks and sites at which something is stale, with the marks that are not written yet. Most marks show that at a
-- glance, which spares working out their windows. It has the owner's rights, so that a role may read etl.stale.
-- With p_with_spans, span has the stale time, not yet in whole windows; it is NULL where only meta.stale_of can tell.
create or replace function meta.stale_tasks(p_with_spans boolean default false)
returns table (
  pipeline text, site_id bigint, task_code text, since timestamptz, pending meta.etl_mark[], span tstzmultirange)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off
set work_mem = '64MB' -- A mark for each of 50 tasks at 1,000 sites is then grouped in memory.
rows 10 as $$
#variable_conflict use_column
declare
  v_pending meta.etl_mark[] := array(
    select meta.pending_marks() union all select meta.clock_marks() union all select meta.code_marks());
begin
  if cardinality(v_pending) = 0 and not exists (select from meta.etl_mark where due_at <= now())
    and not exists (select from meta.etl_run where finished_at is null)
  then
    return;
  end if;

  return query
  with mark as (
    select *, null::meta.etl_mark as pending from meta.etl_mark where due_at <= now()
    union all
    select m.*, m from unnest(v_pending) as m
  ), work as (
    select task_code, site_id, m.marked_at as since, m.pending,
      -- As meta.stale_span would have it. NULL: only that can tell.
      case
        when not t.is_windowed then '{(,)}'
        when m.reach_function is not null or task_code in (select task_code from meta.etl_other_time) then null
        when m.is_rebuild then coalesce(c.covered, '{}')
        when m.only_built or m.span in ('{}', '{(,)}') then coalesce(m.span * c.covered, '{}')
        when meta.is_dated(range_merge(m.span)) then m.span
      end as span
    from mark as m
    join meta.transforms as t using (task_code)
    left join meta.etl_cursor as c using (task_code, site_id)
    union all
    select task_code, site_id, created_at, null, case when is_trial then '{}' else multirange(span) end
    from meta.etl_run where finished_at is null
  ), pair as (
    select task_code, site_id, min(since) as since, bool_or(not isempty(span)) as is_stale,
      bool_or(span is null) as is_unclear, range_agg(span) filter (where p_with_spans) as span,
      coalesce(array_agg(pending) filter (where (pending).task_code is not null), '{}') as pending
    from work group by task_code, site_id
  )
  select t.pipeline, w.site_id, t.task_code, w.since, w.pending,
    case when not w.is_unclear and not t.sequential then w.span end
  from pair as w
  join meta.transforms as t using (task_code)
  join meta.etl_site as s on s.pipeline = t.pipeline and s.site_id = w.site_id
  where case
    when w.is_stale then true
    when w.is_unclear then meta.stale_of(t.task_code, s.site_id, w.pending) <> '{}' end;
end $$;
