-- The part of etl.findings that tells of models which must be derived again, or cannot follow a source.
create or replace function meta.model_findings()
returns table (pipeline text, kind text, is_fault boolean, message text, advice text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off rows 1 as $$
begin
  if not exists (select from meta.etl_model) then
    return;
  end if;

  return query
  select m.pipeline, 'stale', true,
    format('what lies under the model %s has been changed%s', m.table_name, ', and it waits: ' || m.held_up_by),
    format('%srun strata run --pipeline %s',
      case when m.held_up_by is not null then 'end that transaction; a worker then goes on, or ' end, m.pipeline)
  from unnest(meta.outdated_models()) as outdated (table_name)
  join meta.etl_model as m using (table_name)
  union all
  -- With a lag, its owner has said how old it may be.
  select m.pipeline, 'uncaptured', t.lag = '0',
    format('the model %s cannot follow %s: that is %s', m.table_name, o.source, o.explanation),
    case when t.lag = '0' then 'give the model a lag, to have it read that often' end
  from meta.etl_model_source as o
  join meta.etl_model as m on m.table_name = o.model
  join meta.etl_task_config as t on t.task_code = m.task_code and t.enabled
  where not o.is_captured;
end $$;
