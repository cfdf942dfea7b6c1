-- The advisory lock that a task's windows at a site share, and that etl.run_task takes alone: its window is not
-- planned, and might overlap them.
create or replace function meta.turn_key(p_task_code text, p_site_id bigint)
returns bigint language sql immutable parallel safe
return hashtextextended('strata task ' || p_task_code, p_site_id);
