-- Moves the staged rows whose key is NULL, or is shared, to etl.rejects. A shared key keeps the row that is stored.
-- A reject has only the key, since more people may read it than may read the table.
create or replace function meta.set_bad_keys_aside(p_copy meta.etl_copy, p_staged_count bigint)
returns void language plpgsql set extra_float_digits = 1 as $$
declare
  v_staged regclass := 'pg_temp.strata_staged'::text;
  v_key text := meta.column_list(p_copy.key_columns);
  v_kept text[] := array(
    select unnest(meta.column_names(v_staged)) intersect select unnest(meta.column_names(p_copy.table_oid)));
  v_bad_count bigint;
  v_shared_count bigint;
  v_rejects json;
begin
  execute format($sql$
    create temporary table strata_bad_keys as
    select %1$s, count(*) as "strata count", num_nulls(%1$s) > 0 as "strata is null"
    from pg_temp.strata_staged group by %1$s having count(*) > 1 or num_nulls(%1$s) > 0$sql$, v_key);
  execute format($sql$
    select sum("strata count"), sum("strata count") filter (where not "strata is null"),
      json_agg(json_build_object('field', $1, 'value', json_build_array(%s)::text,
        'reason', case when "strata is null" then 'the key has a NULL' else 'several rows have this key' end))
    from pg_temp.strata_bad_keys$sql$, v_key)
  into v_bad_count, v_shared_count, v_rejects using v_key;

  if meta.is_mass_deletion(v_shared_count, p_staged_count) then
    raise exception '% has several rows with the same key (%): % of the % that were read',
      p_copy.source, v_key, v_shared_count, p_staged_count
      using errcode = 'unique_violation', hint = 'Declare a key that tells them apart.';
  end if;
  perform etl.report(rejected => v_bad_count), etl.record_rejects(p_copy.table_name, (
    select json_agg(r) from json_array_elements(v_rejects) as r
    where r ->> 'value' not in (select value from meta.etl_reject where task_code = p_copy.task_code)));

  execute format($sql$
    delete from pg_temp.strata_staged
    where num_nulls(%1$s) > 0 or (%1$s) in (select %1$s from pg_temp.strata_bad_keys where not "strata is null")$sql$,
    v_key);
  -- By way of text, since the source may have changed a column's type.
  execute format('insert into pg_temp.strata_staged (%s) select %s from (%s) as stored', meta.column_list(v_kept),
    (select string_agg(format('%I::text::%s', name, meta.column_type(v_staged, name)), ', ')
      from unnest(v_kept) as name),
    meta.rows_by_key_sql(p_copy, 'strata_bad_keys'));
  drop table pg_temp.strata_bad_keys;
end $$;
