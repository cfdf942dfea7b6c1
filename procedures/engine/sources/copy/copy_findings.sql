-- The part of etl.findings that tells of copies and histories.
create or replace function meta.copy_findings()
returns table (pipeline text, site_id bigint, kind text, is_fault boolean, message text, advice text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off rows 10 as $$
#variable_conflict use_column
begin
  if not exists (select from meta.etl_copy) then
    return;
  end if;

  return query
  select c.pipeline, s.site_id, 'behind', true,
    case
      when c.read_at is null then format('the %s %s has not read %s yet', c.kind, c.table_name, c.source)
      when c.first_copy_rows is not null
        then format('the first copy of %s is unfinished, after %s rows', c.table_name, c.first_copy_rows)
      else format('the %s %s last read %s at %s', c.kind, c.table_name, c.source,
        meta.local_text(c.read_at at time zone s.time_zone, 'YYYY-MM-DD HH24:MI'))
    end,
    format('run strata run --pipeline %s, or see etl.schedules and etl.copies', c.pipeline)
  from etl.copies as c
  join meta.etl_task_config as t on t.task_code = c.task_code and t.enabled
  join etl.sites as s on s.pipeline = c.pipeline
  where c.read_at is null or c.first_copy_rows is not null or c.read_at < now() - interval '1 day';

  return query
  select c.pipeline, s.site_id, 'lost_column', false,
    format('%s has columns that %s lacks, and that are not kept up to date: %s',
      c.table_name, c.source, meta.column_list(c.lost_columns)),
    'drop them if nothing needs them'
  from etl.copies as c
  join meta.etl_site as s on s.pipeline = c.pipeline
  -- In a history, they are part of the past.
  where c.kind = 'copy' and c.lost_columns <> '{}';
end $$;
