package console

// The pages for failed checks, rejects and differences, with the actions that clear them.

const (
	checks  = "meta.console_checks"
	rejects = "meta.console_rejects"
)

var (
	checkActions = []*action{recheck("recheck", "false", "is_open"), recheck("refetch", "true", "can_fetch")}

	ofReject      = map[string]string{"task": "task_title", "at": "site_id", "name": "record_key"}
	refetchReject = &action{ID: "refetch_reject", right: "etl.refetch_reject()", sends: ofReject,
		link: runLinks["request_id"],
		when: func(r row) bool { return r["status"] == "rejected" && r["can_fetch"] == "t" && r["record_key"] != "" },
		source: source{view: rejects, everySite: true, sql: `
			select etl.refetch_reject(task_code, site_id, record_key) as request_id
			from (select * from v where task_code = @task and site_id = @at and record_key = @name limit 1) as chosen`}}
	dismissReject = &action{ID: "dismiss", right: "etl.dismiss_rejects()", sends: ofReject, when: refetchReject.when,
		source: dismissal("@name")}
	// An import's bad lines come by the thousand.
	dismissRejects = &action{ID: "dismiss_all", right: "etl.dismiss_rejects()", sends: ofReject,
		when:   func(r row) bool { return r["status"] == "rejected" && !refetchReject.when(r) },
		source: dismissal("null")}
)

func recheck(id, fetchFirst, condition string) *action {
	return &action{ID: id, right: "etl.recheck()", link: runLinks["request_id"],
		sends: map[string]string{"result": "result_id"},
		when:  func(r row) bool { return r["is_open"] == "t" && r[condition] == "t" },
		source: source{view: checks, everySite: true, sql: `
			select etl.recheck(result_id, ` + fetchFirst + `) as request_id from v where result_id = @result`}}
}

func dismissal(recordKey string) source {
	return source{view: rejects, everySite: true, sql: `
		select etl.dismiss_rejects(task_code, site_id, ` + recordKey + `) as count
		from (select task_code, site_id from v where task_code = @task and site_id = @at limit 1) as chosen`}
}

var qualityPage = &page{ID: "operations/quality", IsLive: true, ids: []string{"at", "result"}, blocks: []block{
	{ID: "checks", Kind: "table", Style: "cards", pageRows: 10, links: runLinks, actions: checkActions,
		source: source{view: checks, everySite: true, sql: `
			select check_name, result_id, pipeline, site_id, status, window_start, failed_rows, checked_at, is_open,
				can_fetch, etl.mask_phones(message) as message, left(etl.mask_phones(sample ->> 0), 400) as sample
			from v where is_open order by checked_at desc, check_name`}},
	{ID: "rejects", Kind: "table", Style: "cards", pageRows: 10,
		actions: []*action{refetchReject, dismissReject, dismissRejects},
		source: source{view: rejects, everySite: true, sql: `
			select entity, task_code as task_title, pipeline, site_id, record_key, day as record_day, field,
				etl.mask_phones(reason) as message, is_fetched as can_fetch,
				case when field ~* 'mobile|phone|tel' then '****' else left(etl.mask_phones(value), 200) end
					as rejected_value,
				case when repaired then 'repaired' when superseded then 'cleared' else 'rejected' end as status,
				rejected_at
			from v order by repaired or superseded, rejected_at desc, entity, record_key`}},
	{ID: "passes", Kind: "table", pageRows: 20, source: source{view: "etl.check_results", everySite: true, sql: `
		select check_name, count(*) filter (where passed) as passed_count,
			count(*) filter (where not passed) as failed_count,
			max(checked_at) as checked_at, task_code
		from v where checked_at > now() - interval '7 days' group by check_name, task_code
		order by 3 desc, check_name`}},
}}

var checkPage = &page{ID: "operations/check", parent: "operations/quality", heading: "check_title", IsLive: true,
	ids: []string{"result"}, blocks: []block{
		{ID: "check", Kind: "facts", links: runLinks, actions: checkActions,
			source: source{view: checks, everySite: true, sql: `
				select check_name as check_title, result_id, is_open, can_fetch, pipeline, site_id, task_code,
					case when is_open or passed then status else 'cleared' end as status, window_start, window_end,
					failed_rows, checked_at, run_id, etl.mask_phones(message) as message
				from v where result_id = @result`}},
		{ID: "offenders", Kind: "records", source: source{view: checks, everySite: true, sql: `
			select r.number as record_number, f.key as field,
				case when f.key ~* 'mobile|phone|tel' then '****' else etl.mask_phones(f.value) end as field_value
			from v, jsonb_array_elements(sample) with ordinality as r (record, number),
				jsonb_each_text(r.record) as f
			where result_id = @result order by r.number, f.key`}},
	}}

var differencesPage = &page{ID: "operations/differences", parent: "operations", bySite: true, blocks: []block{
	{ID: "repairs", Kind: "table", Style: "cards", pageRows: 25, source: source{view: "etl.differences", sql: `
		select etl.mask_phones(row_key::text) as row_key, 'row_' || kind as kind, table_name, window_start,
			etl.mask_phones(coalesce(changes, expected::text, stored::text)) as changes
		from v, lateral (
			select string_agg(format('%s: %s → %s', name, stored -> name, expected -> name), '; ')
			from unnest(changed_columns) as name) as c (changes)
		where request_id = @request and table_name = @table order by difference_id`}},
}}
