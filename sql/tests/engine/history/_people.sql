select etl.register_pipeline('shop');
create table people (id integer, name text, score numeric, details json);
insert into people values (1, 'Ada', 1.0, '{"a": 1}'), (2, 'Bo', null, null), (3, 'Cy', 3, '[]');
select etl.register_history(source => 'people', target => 'dwd.dim_person', key => array['id'], pipeline => 'shop');
select etl.run_task('dwd.dim_person');

-- The versions, with each time as the number of the run that saw the change. 0 is -infinity, and NULL is infinity.
create view versions as
select id, name, is_current,
  (select count(*) from meta.etl_run where task_code = 'DWD_DIM_PERSON' and started_at <= valid_from) as since,
  (select count(*) from meta.etl_run where task_code = 'DWD_DIM_PERSON' and started_at <= valid_to
   having isfinite(valid_to)) as until
from dwd.dim_person;
