-- Gives the columns that a watch names their new names, as PostgreSQL does in a view.
create or replace function meta.follow_renames(p_watch meta.etl_watch, p_shape jsonb)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  -- A name that the table still has may be meant: the watch may have been declared anew since.
  v_new_names jsonb := (
    select jsonb_object_agg(was.value, p_shape -> 'names' -> was.key)
    from jsonb_each_text(p_watch.shape -> 'names') as was
    where p_watch.shape -> 'table' = p_shape -> 'table' and (p_shape -> 'names') ? was.key
      and was.value not in (select value from jsonb_each_text(p_shape -> 'names')));
begin
  if v_new_names is null then
    return;
  end if;
  update meta.etl_table
  set time_column = coalesce(v_new_names ->> time_column, time_column),
    end_column = coalesce(v_new_names ->> end_column, end_column)
  where table_name = p_watch.table_name;
  update meta.etl_watch
  set key_column = coalesce(v_new_names ->> key_column, key_column),
    link_columns = (select array_agg(coalesce(v_new_names ->> c, c)) from unnest(link_columns) as c)
  where table_name = p_watch.table_name;
  update meta.etl_watch
  set parent_columns = (select array_agg(coalesce(v_new_names ->> c, c)) from unnest(parent_columns) as c)
  where parent = p_watch.table_name;
end $$;
