create or replace view etl.models as
select m.table_name as model, m.task_code, m.pipeline, s.source, s.slice_column as traced_by,
  concat(
    coalesce('it cannot be computed: ' || m.error, s.explanation, 'it reads no table'),
    case when m.reads_clock then
      '; it is redone ' || coalesce('every ' || nullif(t.lag, '0'), 'when the day turns') end,
    case when s.slice_column is not null then '; a run has had to compute the whole, after the error ' || m.fallback end
  ) as explanation,
  (select string_agg(format('create index concurrently on %s (%I);', s.source, name), ' ' order by name)
   from unnest(s.wanted_indexes) as name
   where not meta.has_index_on(s.source, name)) as suggested_index,
  t.lag, m.query
from meta.etl_model as m
join meta.etl_task_config as t using (task_code)
left join meta.etl_model_source as s on s.model = m.table_name
order by m.table_name, s.source;
comment on view etl.models is
  'One row per model and table that it reads: the column by which changes are traced, or why everything is recomputed.';
