create or replace procedure etl.load_mapping(code text, site_id bigint, keys text[] default null)
language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  v_mapping meta.etl_mapping;
  v_site meta.etl_site := meta.site((meta.task(code)).pipeline, site_id);
  v_keys text[];
  v_typed_key text;
  v_is_first boolean;
  v_good_keys text[];
  v_bad_versions bigint[];
  v_known bigint[];
begin
  select m.* into v_mapping from meta.etl_mapping m where m.task_code = upper(code);
  if not found then
    perform meta.check_name('mapping', code, array(select m.task_code from meta.etl_mapping m));
  end if;

  -- A first load is quicker in one scan than key by key.
  if cardinality(keys) > 1000 then
    v_is_first := meta.lacks_site(v_mapping.target::regclass, site_id);
  end if;
  v_keys := case when keys is not null and v_is_first is not true then array(select distinct unnest(keys)) end;

  perform meta.forget_rejects(v_mapping.task_code, site_id, v_keys);
  v_good_keys := v_keys;

  -- A clean batch passes at once, and another on the second try, unless a landing adds more bad versions in between.
  loop
    begin
      perform meta.load_rows(v_mapping, v_site, v_good_keys, v_bad_versions);
      exit;
    exception when data_exception or raise_exception or check_violation or not_null_violation then
      v_known := v_bad_versions;
      perform meta.forget_rejects(v_mapping.task_code, site_id, v_keys);
      v_bad_versions := coalesce(meta.set_aside(v_mapping, v_site.time_zone, site_id, v_keys), '{}');
      if v_bad_versions <@ v_known then
        raise;
      end if;
      if v_keys is not null then
        v_typed_key := meta.key_sql('_key', meta.column_type(v_mapping.target::regclass, v_mapping.key_column));
        v_good_keys := array(
          select unnest(v_keys) except select b.value from meta.bad_values(v_typed_key, '_key', v_keys) b);
      end if;
    end;
  end loop;

  perform meta.note_absent_fields(v_mapping, site_id, v_keys);
  if v_bad_versions is not null then
    perform etl.report(rejected => count(distinct r.record_key))
    from meta.etl_reject r
    where r.task_code = v_mapping.task_code and r.site_id = site_id and not r.superseded
      and (v_keys is null or r.record_key = any (v_keys));
  end if;
end $$;

comment on procedure etl.load_mapping is
  'Recomputes a mapped table for some keys (NULL: the whole site) from their ODS history. Versions that cannot be '
  'typed go to etl.rejects.';
