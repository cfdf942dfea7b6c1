-- The marks that changed routines and views stand for until meta.review_code has seen them.
create or replace function meta.code_marks()
returns setof meta.etl_mark language plpgsql stable set search_path = pg_catalog, pg_temp rows 1 as $$
declare
  v_touched text[] := meta.touched_code();
  v_redefined text[];
  v_mark meta.etl_mark;
begin
  if v_touched = '{}' then
    return;
  end if;
  v_redefined := array(select name from unnest(v_touched) as name where meta.is_redefined(name));
  if v_redefined = '{}' then
    return;
  end if;
  v_mark.span := '{(,)}';
  v_mark.only_built := false;
  v_mark.is_rebuild := false;
  v_mark.marked_at := now();
  for v_mark.task_code, v_mark.site_id in
    select task_code, site_id from meta.etl_cursor where task_code = any (meta.tasks_using(v_redefined))
  loop
    return next v_mark;
  end loop;
end $$;
