create or replace view meta.needed_watches as
select source as table_name from meta.etl_model_source where is_captured
union
select table_name from meta.etl_lineage join meta.etl_task_config using (task_code) where state = 'followed';
comment on view meta.needed_watches is 'One row per table that stays watched though nobody has called etl.watch on it.';
