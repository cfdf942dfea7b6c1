-- Derives again the models that read one, directly or not. One that no longer fits is an error.
create or replace function meta.review_readers(p_table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.rederive_model(m.table_name)
  from (
    select m.table_name
    from meta.tasks_from(array[(meta.model(p_table_name)).task_code]) with ordinality as t (task_code, place)
    join meta.etl_model as m using (task_code)
    where m.table_name <> p_table_name order by t.place) as m;
end $$;
