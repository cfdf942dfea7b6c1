-- Deletes or blanks a person's rows in an ordinary table, and returns how many they were and the values that went.
create or replace function meta.erase_rows(
  p_place meta.etl_person_place, p_id text, p_site_id bigint, out records bigint, out traces text[])
language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_table regclass := p_place.table_name::regclass;
  -- The first comparison can use an index. The second is that of etl.is_erased, which has only the id's text.
  v_is_theirs text := format('t.%1$I = $1::%2$s and t.%1$I::text = $1',
      p_place.id_field, meta.column_type(v_table, p_place.id_field))
    || case when p_site_id is not null and meta.column_type(v_table, 'site_id') is not null
      then ' and t.site_id::text = $2::text' else '' end;
  v_rows jsonb[];
begin
  execute format('select array_agg(to_jsonb(t.*)) from %s as t where %s', v_table, v_is_theirs)
  into v_rows using p_id, p_site_id;
  records := coalesce(cardinality(v_rows), 0);
  if records = 0 then
    return;
  end if;
  traces := array(
    select distinct unnest(meta.values_lost(stored, stored - p_place.blanked)) from unnest(v_rows) as stored);

  execute case when p_place.blanked is null then format('delete from %s as t', v_table)
    else format('update %s as t set %s', v_table,
      (select string_agg(format('%I = null', name), ', ') from unnest(p_place.blanked) as name))
  end || ' where ' || v_is_theirs using p_id, p_site_id;

  -- A watched table has logged the change by itself.
  perform etl.mark_changed(task_code, p_site_id) from meta.task_targets where table_oid = v_table;
end $$;
