create or replace view meta.transforms as
select * from meta.etl_task_config where kind = 'transform';
comment on view meta.transforms is
  'One row per task that computes its tables from others. Only these are ever stale, restated or rebuilt.';
