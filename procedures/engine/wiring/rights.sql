-- The engine's own declarations are in the last folder: in an upgrade, earlier ones would call the old routines.

-- Left out on purpose are the views that show records or source code: rejects, check_results, differences and versions.
select etl.require_right('enqueuer',
  'etl.enqueue()', 'etl.wait()', 'etl.signal()', 'etl.backfill()', 'etl.run_schedule()',
  'etl.requests', 'etl.runs', 'etl.stale', 'etl.sites', 'etl.schedules', 'etl.workers', 'etl.incidents', 'etl.status',
  'etl.status_report', 'etl.findings', 'etl.freshness', 'etl.progress');
select etl.require_right(null, 'etl.console_lineage');
