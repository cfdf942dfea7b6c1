-- A day that was run before it ended is due again at its end.
select etl.register_pipeline('clock');
select etl.register_task('TICK', 'clock', 'DWS', 'etl.no_transform', start_at => current_date - 2);
select etl.run_task('TICK', 0, etl.today('clock', 0) - 2, etl.today('clock', 0) + 2);
select test.expect_none($$select task_code from etl.stale where task_code = 'TICK'$$);
select test.expect($$
  select (lower(span) at time zone 'UTC')::date - etl.today('clock', 0) as day, due_at = upper(span) as is_due_at_its_end
  from meta.etl_mark where task_code = 'TICK'$$, $$
  day | is_due_at_its_end
  0   | true
  1   | true
$$);
