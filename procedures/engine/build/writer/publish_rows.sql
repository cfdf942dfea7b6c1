create or replace function meta.publish_rows(
  p_task_code text, p_target regclass, p_wanted text, p_columns text[], p_identity text[], p_link text, p_site_id bigint, p_keys text[]
) returns void
language plpgsql set search_path = '' as $$
declare
  v_change record := meta.sync_rows(p_target, p_wanted, p_columns, p_identity, p_link, p_site_id, p_keys);
begin
  perform etl.report(loaded => v_change.loaded, updated => v_change.updated, deleted => v_change.deleted);
  perform etl.mark_unchanged();

  if v_change.loaded + v_change.updated + v_change.deleted = 0 then
    return;
  elsif v_change.days is not null then
    perform meta.mark_readers(p_task_code, p_site_id, p_days => v_change.days, p_keys => v_change.keys);
  else
    -- A dimension, like a fact without days, brings no day of its own: it changes only what its readers have built.
    perform meta.mark_readers(p_task_code, p_site_id, p_span => coalesce(v_change.span, '{(,)}'), p_keys => v_change.keys, p_only_built => true);
  end if;
end $$;

comment on function meta.publish_rows is 'Calls meta.sync_rows, reports its counts to the run, and marks the task''s readers for exactly what changed.';
