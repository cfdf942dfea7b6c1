create or replace function etl.mark_pruned(table_name regclass, site_id bigint, before_day date)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  insert into meta.etl_pruned as p select table_name::text, site_id, before_day where before_day is not null
  on conflict on constraint etl_pruned_pkey
  do update set before_day = excluded.before_day where excluded.before_day > p.before_day;
  -- What this transaction has deleted so far is accounted for.
  delete from meta.etl_edit as e where e.table_name = mark_pruned.table_name::text and is_deletion and edited_at = now();
  select meta.log_shard_rows(table_name, site_id);
$$;
comment on function etl.mark_pruned is
  'Says that a table''s rows before a day were deleted on purpose, so that verification does not miss them. A rebuild '
  'ends that.';
