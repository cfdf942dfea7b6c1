create or replace function meta.follow_field() returns trigger
language plpgsql set search_path = '' as $$
declare
  v_mapping meta.etl_mapping;
begin
  select m.* into v_mapping from meta.etl_mapping m where m.task_code = coalesce(new.task_code, old.task_code);
  if not found
    or (old.column_name, old.api_field, old.reader, old.need)
      = (new.column_name, new.api_field, new.reader, new.need)
  then
    return null;
  end if;

  if tg_op <> 'DELETE' then
    perform meta.check_target(v_mapping.target::regclass, array[new.column_name], false);
    perform meta.reader_sql(new.reader, 'value', null);
    if new.column_name in ('site_id', v_mapping.key_column) then
      raise invalid_parameter_value using
        message = format('%s.%s is filled from the ODS row''s site or key, so it cannot be mapped',
          v_mapping.target, new.column_name),
        hint = 'Leave it out of the fields. The key''s field is meta.etl_endpoint.key_field.';
    end if;
    perform meta.cache_fields(v_mapping);
  end if;

  -- A reader of the user's is part of the task's code from now on.
  perform meta.apply_declarations(v_mapping.task_code)
  where new.reader is distinct from old.reader and new.reader !~* '^etl\.';
  perform etl.mark_stale(v_mapping.task_code);
  return null;
end $$;

comment on function meta.follow_field is 'Checks a changed row of meta.etl_field and makes its task stale.';

create or replace trigger follow_field after insert or update or delete on meta.etl_field
for each row execute function meta.follow_field();
