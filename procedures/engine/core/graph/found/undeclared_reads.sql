create or replace view meta.undeclared_reads as
select distinct t.pipeline, t.task_code,
  -- A task that follows the clock has said when it is to look.
  l.state = 'found' or l.state = 'unfollowed' and not meta.follows_clock(t) as is_fault,
  format('%s reads %s, which its depends_on lacks', t.task_code, l.table_name) || case l.state
    when 'found' then ', and may have missed changes to it'
    when 'followed' then ', so any change to that redoes all of it'
    else coalesce(' and whose changes go unnoticed: ' || meta.read_obstacle(t.task_code, l.table_name), '')
  end as message,
  case
    when l.state = 'unfollowed' then 'have a task fill a table with what it needs, and depend on that'
    when l.state = 'found' then format('run strata run --pipeline %s', t.pipeline)
    when exists (select from meta.etl_watch as w where w.table_name = l.table_name and not w.is_declared)
      then 'call etl.watch on it, and add it to depends_on'
    else 'add it to depends_on'
  end as advice
from meta.etl_lineage as l
join meta.etl_task_config as t on t.task_code = l.task_code and t.enabled
where l.state in ('found', 'followed', 'unfollowed');
comment on view meta.undeclared_reads is 'One row per task and table that it reads undeclared, for etl.findings.';
