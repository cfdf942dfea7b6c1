-- Logs what has happened to a watched table that fired no trigger, and fits its trigger function to what it is now.
create or replace function meta.review_watch(p_table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_watch meta.etl_watch;
  v_shape jsonb;
  v_has_triggers boolean;
  v_is_readable boolean;
  v_part oid;
begin
  perform meta.lock_watch(p_table_name);
  select * into v_watch from meta.etl_watch where table_name = p_table_name and is_active;
  if not found then
    return;
  end if;
  v_shape := meta.table_shape(p_table_name);
  v_is_readable := meta.is_readable(p_table_name); -- Asked first, so that a grant meanwhile is not missed.

  for v_part in select part from meta.shape_changes(v_watch, v_shape) loop
    if v_part is null or not v_is_readable then
      insert into meta.etl_change (table_name, part) values (p_table_name, v_part);
    else
      perform meta.log_new_part(p_table_name, v_part);
    end if;
  end loop;
  if v_shape <> '{}' then
    perform meta.follow_renames(v_watch, v_shape);
    perform meta.write_capture_function(p_table_name);
  end if;

  v_has_triggers := case when v_shape = '{}' then true
    else not exists (select from meta.missing_triggers(p_table_name)) end;
  if v_watch.shape ? 'was_unreadable' and not v_is_readable then
    v_shape := v_shape || '{"was_unreadable": true}';
  end if;
  update meta.etl_watch set shape = v_shape, has_triggers = v_has_triggers
  where table_name = p_table_name and (shape, has_triggers) is distinct from (v_shape, v_has_triggers);
end $$;
