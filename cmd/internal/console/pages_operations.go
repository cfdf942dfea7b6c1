package console

const (
	requests = "etl.requests"
	runs     = "etl.console_runs"
	progress = "etl.progress"

	maskedError = "etl.mask_phones(error) as error"
	canRetry    = "request_outcome in ('failed', 'cancelled') as can_retry"
	windows     = `windows_done, windows_left, nullif(windows_failed, 0) as windows_failed,
		nullif(tasks_waiting, 0) as tasks_waiting`
	runList = `select run_id, task_code, pipeline, site_id, status, window_start, window_end,
		fetched_count, loaded_count, extract(epoch from duration) as duration, ` + maskedError + ` from v`
)

var (
	lastDay = &source{view: "etl.console_calendar", sql: "select last_day as day from v where pipeline = @pipeline"}

	anyRun = &source{view: runs, everySite: true, sql: "select current_date as day from v limit 1"}

	runLinks = map[string]string{
		"run_id":            "/operations/run?site=${pipeline}:${site_id}&run=${run_id}",
		"request_id":        "/operations/request?request=${request_id}",
		"site_id":           "/operations/tasks?site=${pipeline}:${site_id}",
		"procedure_version": "/data/task?task=${task_code}&name=${procedure_version}",
		"task_code":         toTask,
		"check_name":        "/operations/check?result=${result_id}",
		"row_count": "/operations/differences?site=${pipeline}:${site_id}" +
			"&request=${request_id}&table=${table_name}",
	}

	retry = &action{ID: "retry", right: "etl.retry()", IsMain: true, sends: map[string]string{"request": "request_id"},
		link: runLinks["request_id"],
		when: func(r row) bool { return r["can_retry"] == "t" },
		source: source{view: requests, everySite: true,
			sql: "select etl.retry(request_id) as request_id from v where request_id = @request"}}
	cancel = &action{ID: "cancel", right: "etl.cancel()", sends: map[string]string{"request": "request_id"},
		when: func(r row) bool { return r["status"] == "queued" || r["status"] == "running" },
		source: source{view: requests, everySite: true,
			sql: "select etl.cancel(request_id), request_id from v where request_id = @request"}}
	backfill = &action{ID: "backfill", right: "etl.backfill()", dates: []string{"start", "end"},
		link: runLinks["request_id"], source: source{view: "etl.console_backfills", sql: `
		select etl.backfill(@start, @end, pipeline, site_id, tasks, flow) as request_id
			from v where pipeline = @pipeline and name = @name`}}
	runNow = &action{ID: "run", right: "etl.enqueue()", sends: map[string]string{"name": "site_key"},
		link: runLinks["request_id"],
		source: source{view: "etl.sites", everySite: true, sql: `
			select etl.enqueue(pipeline, site_id) as request_id from v where pipeline || ':' || site_id = @name`}}
	runSchedule = &action{ID: "fire", right: "etl.run_schedule()", link: runLinks["request_id"],
		sends: map[string]string{"name": "schedule", "at": "site_id"},
		when:  func(r row) bool { return r["site_id"] != "" },
		source: source{view: "etl.schedules", everySite: true, sql: `
			select etl.run_schedule(name, site_id) as request_id from v where name = @name and site_id = @at`}}
)

var operations = &section{ID: "operations", pages: []*page{
	{ID: "operations", IsLive: true, latest: anyRun, blocks: []block{
		{ID: "freshness", Kind: "table", Style: "cards", pageRows: 50, links: runLinks, actions: []*action{runNow},
			source: source{view: "etl.status", everySite: true, sql: `
				select site_id, pipeline, pipeline || ':' || site_id as site_key, state as status, data_through,
					extract(epoch from now() - last_success_at) as last_success
				from v order by site_id = 0, pipeline, site_id`}},
		failures(true),
		{ID: "findings", Kind: "table", Style: "cards", optional: true, pageRows: 10, links: runLinks,
			source: source{view: "etl.findings", everySite: true, sql: `
			select site_id, pipeline, kind as finding, advice, etl.mask_phones(message) as message
			from v order by is_fault desc, pipeline, site_id, message`}},
		{ID: "differences", Kind: "table", Style: "cards", optional: true, pageRows: 5, links: runLinks,
			source: source{view: "etl.console_differences", everySite: true, sql: `
				select table_name, pipeline, site_id, row_count, window_start, window_end, found_at, request_id
				from v order by request_id desc, table_name, site_id`}},
		requestList("requests", 8, "true"),
	}},

	differencesPage,
	{ID: "operations/tasks", IsLive: true, bySite: true, Picker: "period", maxDays: 92,
		latest: lastDay, blocks: []block{
			failures(false),
			{ID: "grid", Kind: "grid", links: map[string]string{
				"status": "/operations/runs?site=${site}&task=${task_code}&day=${day}", "task_code": toTask},
				source: source{view: "etl.console_task_days", sql: `
					select case when failed_days @> day then 'failed' when running_days @> day then 'running'
						when stale_days @> day then 'stale' when done_days @> day then 'done' else 'idle' end as status,
						task_code, layer, is_daily, day
					from (select * from v where pipeline = @pipeline offset 0) as tasks,
						generate_series(0, case when is_daily then @to::date - @from::date else 0 end) as back,
						lateral (select @to::date - back) as days (day)
					order by array_position('{STG,ODS,DIM,DWD,DWS,DM,INDEX,ADS}', layer), task_code, day`}},
		}},
	{ID: "operations/runs", parent: "operations/tasks", IsLive: true, bySite: true, Picker: "day", blocks: []block{
		{ID: "runs", Kind: "table", Style: "cards", pageRows: 25, links: runLinks,
			source: source{view: runs, sql: runList + `
			where task_code = @task
				and tstzrange(window_start, window_end) && (select meta.day_span(@pipeline, @site, @day))
			order by run_id desc`}},
	}},
	{ID: "operations/run", parent: "operations/tasks", heading: "task_title", IsLive: true, bySite: true,
		blocks: []block{
			{ID: "run", Kind: "facts", links: runLinks, actions: []*action{retry}, source: source{view: runs, sql: `
			select task_code as task_title, run_id, task_code, status, request_id, window_start, window_end, attempts,
				started_at, extract(epoch from duration) as duration,
				procedure_version, worker_id, ` + maskedError + `, ` + canRetry + ` from v where run_id = @run`}},
			{ID: "counts", Kind: "figures", source: source{view: runs, sql: `
			select fetched_count, loaded_count, updated_count, skipped_count, deleted_count, error_count from v
			where run_id = @run`}},
		}},

	{ID: "operations/requests", IsLive: true, blocks: []block{requestList("requests", 25, "true")}},
	{ID: "operations/request", parent: "operations/requests", heading: "request_id", IsLive: true, blocks: []block{
		{ID: "request", Kind: "facts", actions: []*action{retry, cancel},
			source: source{view: progress, everySite: true, sql: `
			select request_id, status, ` + windows + `, pipeline, site_id,
				flow, processing_mode, nullif(params, '{}') as params, window_start, window_end,
				requested_by, created_at,
				extract(epoch from finished_at - created_at) as duration, ` + maskedError + `,
				status in ('failed', 'cancelled') as can_retry
			from v where request_id = @request`}},
		{ID: "runs", Kind: "table", Style: "cards", pageRows: 25, links: runLinks,
			source: source{view: runs, everySite: true, sql: runList + `
			where request_id = @request order by array_position('{FAIL,RUNNING,PARTIAL,SKIP}', status), run_id`}},
	}},
	{ID: "operations/backfill", IsLive: true, bySite: true, days: 7, latest: lastDay, blocks: []block{
		{ID: "backfill", Kind: "backfill", IsForm: true, actions: []*action{backfill},
			source: source{view: "etl.console_backfills", sql: `
			select kind, name, fetches from v where pipeline = @pipeline order by kind, name`}},
		requestList("backfills", 10, "window_start is not null and pipeline = @pipeline and site_id = @site"),
	}},

	{ID: "operations/schedules", ids: []string{"at"}, blocks: []block{
		{ID: "schedules", Kind: "table", Style: "cards", pageRows: 50, links: runLinks, actions: []*action{runSchedule},
			source: source{view: "etl.schedules", everySite: true, sql: `
			select name as schedule, pipeline, site_id, cron, extract(epoch from every) as every,
				coalesce(array_to_string(tasks, ', '), array_to_string(layers, ', '), flow, 'api_full') as work,
				processing_mode, nullif(params, '{}') as params,
				case when not enabled then 'paused' when error is not null then 'failed' else 'enabled' end as status,
				waiting_for, error as message, next_at, last_status, last_request_id as request_id
			from v order by name, site_id`}},
	}},
	qualityPage, checkPage,
	{ID: "operations/workers", IsLive: true, blocks: []block{
		{ID: "workers", Kind: "table", Style: "cards", source: source{view: "etl.workers", sql: `
			select worker_id, case when is_alive then 'alive' else 'dead' end as status, running_jobs as running_count,
				array_to_string(queues, ', ') as queues, started_at, extract(epoch from now() - seen_at) as last_seen
			from v order by started_at, worker_id`}},
		{ID: "queue", Kind: "table", pageRows: 25, links: runLinks,
			source: source{view: "etl.console_queue", everySite: true, sql: `
			select task_code, pipeline, site_id, running_count, waiting_count,
				extract(epoch from now() - oldest_at) as waiting_since
			from v order by running_count desc, oldest_at, task_code`}},
	}},
	{ID: "operations/access", blocks: []block{
		{ID: "logins", Kind: "table", Style: "cards", pageRows: 50, source: source{view: "meta.console_login", sql: `
			select name as login, case when expires_at > now() then 'valid' else 'expired' end as status,
				array_to_string(rights, ', ') as rights, coalesce(array_to_string(site_ids, ', '), '*') as site_ids,
				issued_at, nullif(expires_at, 'infinity') as expires_at
			from v order by name`}},
		{ID: "reveals", Kind: "table", links: map[string]string{"member_number": toRevealedMember},
			source: source{view: "meta.console_reveal", everySite: true, sql: `
				select revealed_at, login_name as login, site_id, member_id as member_number from v
				order by reveal_id desc`}},
	}},
}}

func failures(everySite bool) block {
	return block{ID: "failures", Kind: "table", Style: "cards", optional: true, pageRows: 5, links: runLinks,
		actions: []*action{retry},
		source: source{view: "etl.console_failures", everySite: everySite, sql: `
			select run_id, task_code, pipeline, site_id, window_start, ` + maskedError + `, request_id, ` + canRetry + `
			from v where pipeline = coalesce(@pipeline, pipeline) order by run_id desc`}}
}

func requestList(id string, rows int, condition string) block {
	return block{ID: id, Kind: "table", Style: "cards", pageRows: rows, links: runLinks,
		actions: []*action{retry, cancel}, source: source{view: progress, everySite: true, sql: `
			select request_id, status, ` + windows + `, pipeline, site_id, window_start, window_end, created_at,
				extract(epoch from finished_at - created_at) as duration, status in ('failed', 'cancelled') as can_retry
			from v where ` + condition + ` order by request_id desc`}}
}
