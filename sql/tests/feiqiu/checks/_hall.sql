select etl.add_site(1, 'feiqiu'), etl.add_site(2, 'feiqiu');

-- Says which business days of site 1 a fetch has covered.
create procedure test.covered(p_task text, p_from date, p_to date) language sql as $$
  insert into meta.etl_cursor as c (task_code, site_id, covered, updated_at)
  values (p_task, 1, meta.span_of_days(datemultirange(daterange(p_from, p_to)), 'Asia/Shanghai', '08:00'), now())
  on conflict (task_code, site_id) do update set covered = c.covered + excluded.covered
$$;

create procedure test.changed(p_task text, p_from date, p_to date) language sql as $$
  select etl.mark_changed(p_task, 1, p_from, p_to);
  call etl.run_stale('feiqiu');
$$;

create view test.failing as
select check_name, status, etl.business_day(window_start, 'Asia/Shanghai', '08:00') as day, failed_rows, sample -> 0 as first_row, message
from etl.check_results where is_open;
