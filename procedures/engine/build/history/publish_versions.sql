create or replace function meta.publish_versions(
  p_task_code text, p_target regclass, p_history text, p_columns text[], p_link text, p_site_id bigint, p_keys text[]
) returns void
language plpgsql set search_path = '' as $$
declare
  v_keep_observed_at boolean :=
    meta.column_type(p_target, 'observed_at') is not null and 'observed_at' <> all (p_columns);
begin
  perform meta.publish_rows(p_task_code, p_target, meta.scd2_sql(p_target, p_history, p_columns, v_keep_observed_at),
    p_columns || case when v_keep_observed_at then array['observed_at'] end
      || array['valid_from', 'valid_to', 'is_current'],
    array[p_columns[1], 'valid_from'], coalesce(p_link, p_columns[1]), p_site_id, p_keys);
end $$;

comment on function meta.publish_versions is
  'Brings a dimension in line with the query for its history. Every dimension is written here.';
