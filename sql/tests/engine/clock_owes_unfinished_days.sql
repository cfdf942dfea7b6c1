-- A day that was run before it ended is not done with.
select etl.register_pipeline('clock');
select etl.register_task('TICK', 'clock', 'DWS', 'etl.no_transform', start_at => current_date - 2);
select etl.run_task('TICK', 0, etl.today('clock', 0) - 2, etl.today('clock', 0) + 3);
select test.expect($$select upper(etl.covered('TICK')) = etl.day_start(etl.today('clock', 0), 'UTC', '00:00') as until_today$$, e'until_today \n true');
