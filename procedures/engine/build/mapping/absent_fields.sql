create or replace view meta.absent_fields as
select t.pipeline, a.site_id,
  format('no record of %s has ever had the field "%s", so %s.%s gets no value',
    m.entity, f.api_field, m.target, f.column_name) as message,
  'if the field has another name, correct it in meta.etl_field; strata doctor lists the names' as advice
from meta.etl_absent_field a
join meta.etl_field f on f.task_code = a.task_code and f.column_name = any (a.column_names)
join meta.etl_mapping m on m.task_code = a.task_code
join meta.etl_task_config t on t.task_code = a.task_code
where a.column_names <> '{}' and t.enabled;

comment on view meta.absent_fields is 'One row per site and mapped column whose field no record has ever had.';
