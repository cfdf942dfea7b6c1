-- Fails the window if a blocking check failed. The results travel in the error's detail, since the rollback would
-- take any row with it. The worker knows the error by its code, and hands them to meta.fail_run.
create or replace function meta.block_on_failure(p_checks meta.etl_check[], p_results meta.etl_check_result[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_failure text;
begin
  select string_agg(format('the check %s failed: %s', check_name, message), '; ') into v_failure
  from (
    select distinct on (check_name) check_name, r.message
    from unnest(p_results) as r
    join unnest(p_checks) as c using (check_name)
    where r.is_open and c.blocking
    order by check_name, r.span
  ) as failed;
  if v_failure is not null then
    raise exception '%', v_failure using errcode = 'SC001', detail = to_jsonb(p_results)::text,
      hint = 'Nothing was published; etl.check_results has the rows.';
  end if;
end $$;
