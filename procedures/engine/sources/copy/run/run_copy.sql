-- The procedure of every copy and history. A table belongs to no site: each site's run sees that all of it is up to
-- date, so that the site's other tasks can wait for that.
--
-- Like the routines that it calls to read the source, it keeps the search path that procedures have. A view's functions
-- and the operators of an extension's types may count on that.
create or replace procedure meta.run_copy(p_site_id bigint)
language plpgsql
set timezone = 'UTC' -- MySQL's times have no offset, and are read in this zone. See meta.check_mysql_options.
set plan_cache_mode = auto
as $$
declare
  v_run meta.etl_run := meta.current_run();
  v_request meta.etl_request := (select q from meta.etl_request as q where request_id = v_run.request_id);
  v_copy meta.etl_copy := meta.begin_copy(v_run);
  v_layout text := meta.table_layout(v_copy.table_oid);
  v_is_through boolean;
begin
  -- Another site's run has done it. Where a transform fills the source, this site's may have changed it since.
  if v_copy.request_id = v_request.request_id and not exists (
    select from meta.etl_dependency as d join meta.transforms as t on t.task_code = d.producer
    where d.task_code = v_copy.task_code)
  then
    return;
  end if;

  loop
    v_copy := case v_copy.kind
      when 'history' then meta.record_versions(v_copy)
      else meta.take_copy_step(v_copy, v_request) end;
    -- A first copy's pieces are not of one moment. One that began before the request has to catch up.
    v_is_through := v_copy.filled_to is null and v_copy.read_at >= coalesce(v_request.created_at, v_run.created_at);
    -- Each step is a run, and commits by itself. Only etl.run_task, which has no request, takes them all at once.
    exit when v_is_through or v_request.request_id is not null;
  end loop;

  v_copy.request_id := case when v_is_through and v_copy.compared_at is not null then v_request.request_id end;
  perform meta.end_copy(v_copy), meta.keep_restrictions(v_copy);
  if not v_is_through and v_request.outcome is null then
    perform meta.plan_copy(v_request, v_copy.task_code, p_site_id);
  end if;
  if meta.table_layout(v_copy.table_oid) <> v_layout then
    perform meta.admit_again((meta.task(v_copy.task_code)).pipeline);
  end if;
end $$;
