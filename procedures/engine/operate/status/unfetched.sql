create or replace view meta.unfetched as
select * from (
  select t.pipeline, s.site_id, t.task_code, k.last_end, k.gaps,
    case
      when e.kind = 'detail' then case when exists (
        select from meta.etl_mark as m where m.site_id = s.site_id and m.task_code = t.task_code) then 'details' end
      when c.task_code is null then 'all'
      when not isempty(k.gaps) then 'gaps'
      when e.kind = 'list' and k.last_end < now() - interval '1 day' then 'latest'
    end as lacks
  from meta.needed_tasks
  join meta.etl_task_config as t using (task_code)
  join meta.etl_endpoint as e on e.task_code = t.task_code and e.kind <> 'embedded'
  join meta.etl_site as s on s.pipeline = t.pipeline
  left join meta.etl_cursor as c on c.task_code = t.task_code and c.site_id = s.site_id
  cross join lateral (
    select case when e.start_param is null then c.updated_at else c.last_end end,
      case when not isempty(c.covered) then
        tstzmultirange(tstzrange(least(c.last_start, lower(c.covered)), upper(c.covered)))
          - c.covered - c.given_up end
  ) as k (last_end, gaps)
) as fetch_task
where lacks is not null;
comment on view meta.unfetched is
  'One row per site and needed fetch that lacks data: all, gaps in its history, the latest day, or details.';
