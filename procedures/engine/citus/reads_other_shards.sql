-- Whether a task may read distributed rows that were written under another lock than its own site's: those of another
-- pipeline or, in a model, of another site.
create or replace function meta.reads_other_shards(p_task_code text, p_pipeline text)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return exists (
    select from meta.etl_dependency as d
    join meta.etl_task_config as producer on producer.task_code = d.producer
    left join meta.etl_model as m on m.task_code = d.task_code
    left join meta.etl_model_source as s on s.model = m.table_name and s.source = d.table_name
    where d.task_code = p_task_code
      and case when producer.pipeline <> p_pipeline or not s.is_within_site then meta.lies_on_nodes(d.table_name) end);
end $$;
