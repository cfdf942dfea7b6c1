create or replace function etl.set_personal(table_name text, columns text[], is_personal boolean default true)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_table regclass := meta.qualified(table_name)::regclass;
begin
  if pg_partition_root(v_table) <> v_table then
    raise exception '% is a partition: say it of %, whose columns it has', v_table, pg_partition_root(v_table)
      using errcode = 'wrong_object_type';
  end if;
  perform meta.check_column(v_table, name) from unnest(columns) as name
  where name not like '%._%' or coalesce(meta.column_type(v_table, split_part(name, '.', 1)), '') not like 'json%';
  perform meta.follow_new_names();
  insert into meta.etl_personal_column as p (table_name, column_name, is_personal)
  select distinct v_table::text, name, is_personal from unnest(columns) as name
  on conflict on constraint etl_personal_column_pkey do update set is_personal = excluded.is_personal
  where p.is_personal <> excluded.is_personal;
  if found then
    perform meta.note_ruling(array[v_table]);
    -- A field is known by its name alone, so any model may take it.
    perform meta.judge_model(m) from meta.etl_model as m where array_to_string(columns, '') like '%.%';
  end if;
  perform etl.apply_rights() where not meta.is_deploying();
end $$;
comment on function etl.set_personal is
  'Says that some columns of a table or view are personal, and so the owner''s alone, or that they are not, whatever '
  'their names. The same then holds in what is made from them. column.field names a field of JSON.';
