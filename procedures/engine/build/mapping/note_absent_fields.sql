create or replace function meta.note_absent_fields(p_mapping meta.etl_mapping, p_site_id bigint, p_keys text[])
returns void
language plpgsql set search_path = '' as $$
declare
  c_sample_size constant integer := 20;
  v_before text[] := (
    select a.column_names from meta.etl_absent_field a
    where a.task_code = p_mapping.task_code and a.site_id = p_site_id);
  v_absent text[] := v_before;
  v_sample text[];
begin
  -- A whole load may follow a change to the mapping. A few records settle most columns, and spare reading them all.
  if v_before is null or p_keys is null then
    execute format('select array(select distinct record_key from (select * from %s o where not is_delete limit $2) o)',
      meta.ods_history_sql(p_mapping.entity, '$1'))
    into v_sample using p_site_id, c_sample_size;
    v_absent := array(select f.column_name from meta.etl_field f where f.task_code = p_mapping.task_code);
    v_absent := coalesce(meta.lacked_columns(p_mapping, p_site_id, v_sample, v_absent), v_absent);
    p_keys := null;
  end if;

  if v_absent <> '{}' then
    -- With no record to look at, nothing is learnt.
    v_absent := coalesce(meta.lacked_columns(p_mapping, p_site_id, p_keys, v_absent), v_before);
  end if;
  if v_absent is not null and v_absent is distinct from v_before then
    insert into meta.etl_absent_field values (p_mapping.task_code, p_site_id, v_absent)
    on conflict (task_code, site_id) do update set column_names = excluded.column_names;
  end if;
end $$;

comment on function meta.note_absent_fields is
  'Keeps the list of a mapping''s columns whose field no record of a site has ever had, after a load of some keys.';
