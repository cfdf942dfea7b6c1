-- The entries for the log that follow from a watched table having another shape than it had.
create or replace function meta.shape_changes(p_watch meta.etl_watch, p_shape jsonb)
returns setof meta.etl_change language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_was jsonb := p_watch.shape;
  v_entry meta.etl_change;
begin
  if v_was is null or v_was = p_shape then
    return;
  end if;
  v_entry.table_name := p_watch.table_name;
  v_entry.logged_at := now();

  if v_was -> 'table' is distinct from p_shape -> 'table'
    or v_was ? 'was_unreadable' and meta.is_readable(p_watch.table_name)
    -- Being another table's partition for a while touches every column. Writes through that table fired no trigger.
    or v_was ? 'versions' and not exists (
      select from jsonb_each(v_was -> 'versions') as was where was.value = p_shape -> 'versions' -> was.key)
    or not (p_shape -> 'meaning') @> (v_was -> 'meaning') or exists (
    select from jsonb_each(v_was -> 'parts') as was (part, shape)
    left join jsonb_each(p_shape -> 'parts') as n (part, now) using (part)
    where was.shape -> 'capture' is distinct from now -> 'capture'
      -- A new file alone is a VACUUM FULL, or a truncation. With a column touched too, it may hold other values.
      or was.shape -> 'file' <> now -> 'file'
        and (now -> 'logs_truncate' = 'false' or not (p_shape -> 'versions') @> (v_was -> 'versions')))
  then
    return next v_entry;
    return;
  end if;

  for v_entry.part in select key::oid from jsonb_each(p_shape -> 'parts') where not (v_was -> 'parts') ? key loop
    return next v_entry;
  end loop;
end $$;
