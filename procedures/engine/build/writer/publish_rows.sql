-- p_wanted may use $1 for the site and $2 for p_keys, which are distinct values of the first column of p_key.
create or replace function meta.publish_rows(
  p_task_code text, p_target regclass, p_wanted text, p_columns text[], p_key text[], p_link text,
  p_site_id bigint, p_keys text[]
) returns void
-- A table that was filled a moment ago looks empty to the planner, which would then scan it once per key.
-- The report's times travel as text, which only the ISO style gives without loss.
language plpgsql set search_path = '' set enable_seqscan = off set enable_sort = off set work_mem = '16MB'
set datestyle = 'ISO' as $$
declare
  v_site_column text := (meta.describe_table(p_target)).site_column;
  v_logged text[] := case when meta.has_distributed() then meta.shard_log_columns(p_target) end;
  v_change record := meta.change_sql(p_columns, p_key, p_link, v_logged);
  v_written record;
  v_days datemultirange;
  v_links text[];
begin
  if v_site_column is not null then
    p_wanted := format('select w.*, $1 as %I from (%s) as w', v_site_column, p_wanted);
    p_columns := p_columns || v_site_column;
    p_key := p_key || v_site_column;
  end if;
  v_written := meta.write_rows(p_target, p_wanted, p_columns, p_key,
    p_stored => meta.site_rows_sql(p_target, v_site_column, case when p_keys is not null then p_key[1] end),
    p_reported => v_change.columns, p_report => v_change.query, p_site_id => p_site_id, p_2 => p_keys);

  perform etl.report(loaded => v_written.inserted, updated => v_written.updated, deleted => v_written.deleted);
  perform etl.mark_unchanged();
  if v_written.inserted + v_written.updated + v_written.deleted = 0 then
    return;
  end if;

  if v_logged is not null then
    perform meta.log_shard_rows(p_target, p_site_id, nullif(v_written.report -> 'rows', 'null'));
  end if;
  v_days := (v_written.report ->> 'days')::datemultirange;
  v_links := (v_written.report ->> 'keys')::text[];
  if v_days is not null then
    perform meta.mark_readers(p_task_code, p_site_id, p_days => v_days, p_keys => v_links);
  else
    -- A dimension, like a fact without days, brings no day of its own: it changes only what its readers have built.
    perform meta.mark_readers(p_task_code, p_site_id, p_keys => v_links, p_only_built => true,
      p_span => coalesce(v_written.report ->> 'span', '{(,)}')::tstzmultirange);
  end if;
end $$;

comment on function meta.publish_rows is
  'Writes a site''s rows of some keys (NULL: all), reports the counts to the run, and marks the task''s readers.';
