-- The marks that some entries of a watched table's log stand for. It writes nothing, so the status can ask it too.
create or replace function meta.marks_of_changes(p_table_name text, p_entries meta.etl_change[])
returns setof meta.etl_mark language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_models text[] := array(
    select m.task_code from meta.etl_model_source as s join meta.etl_model as m on m.table_name = s.model
    where s.source = p_table_name);
begin
  if v_models <> '{}' then
    return query select * from meta.model_marks(p_table_name, p_entries);
  end if;
  if exists (select from meta.watch_readers where table_name = p_table_name and task_code <> all (v_models)) then
    return query select * from meta.procedure_marks(p_table_name, p_entries) where task_code <> all (v_models);
  end if;
end $$;
