package console

const (
	kpis      = "ads.ads_kpi_dashboard"
	eventDays = "ads.v_console_day"
	// flaggedDays ends a chart's query. The days with an anomaly are shaded.
	flaggedDays = ", 'anomaly,' || anomalies as flag from v where dt between @from and @to order by dt"
)

var (
	lastEventDay = &source{view: "ads.v_console_as_of_day", sql: "select day from v"}
	ofEvents     = &source{view: "ads.v_console_days_with_events", sql: `
		select complete_days, data_through, extract(epoch from now() - data_through) as age, is_updating from v`}
	toEventDay = map[string]string{"dt": "/behavior?day=${dt}"}
)

var behavior = &section{ID: "behavior", pipeline: "behavior", pages: []*page{
	behaviorPage("behavior",
		// Counting users takes time, so days that are both shown and compared are counted once.
		block{ID: "kpis", Kind: "figures", source: source{view: kpis, sql: `
			, periods (n, days) as (
				values (0, datemultirange(daterange(@from, @to, '[]'))), (1, @compared), (2, @compared_before)
			), figures as materialized (
				select * from (select distinct days from periods) as counted, ads.key_figures(days)
			)
			select user_count as dau, pv_count, buy_count, buyer_count, conversion_rate, repurchase_rate
			from periods join figures using (days) order by n`}},
		block{ID: "users", Kind: "chart", Style: "half", marks: "bar line",
			source: source{view: eventDays, sql: "select dt, dau, conversion_rate" + flaggedDays}},
		block{ID: "events", Kind: "chart", Style: "half", marks: "line line line",
			source: source{view: eventDays, sql: "select dt, cart_count, fav_count, buy_count" + flaggedDays}},
		block{ID: "anomalies", Kind: "table", pageRows: 10, links: toEventDay,
			source: source{view: "ads.v_console_anomaly", sql: `
				select dt, metric, value, mean_7d, z_score, change_rate from v
				where is_alert and dt between @from and @to order by dt desc, abs(z_score) desc, metric`}},
		block{ID: "days", Kind: "table", pageRows: 10, links: toEventDay, source: source{view: eventDays, sql: `
			select dt, dau, pv_count, cart_count, fav_count, buy_count, buyer_count, conversion_rate, repurchase_rate,
				top_category_id, anomalies
			from v where dt between @from and @to order by dt desc`}},
	),
	behaviorPage("behavior/funnel",
		block{ID: "funnel", Kind: "table", marks: "row", source: source{view: "dws.dws_funnel_daily", sql: `
			select behavior_type as step, reached_count, step_rate, overall_rate, user_count as took_count
			from dws.funnel(@from, @to) order by funnel_step`}},
		block{ID: "buying", Kind: "table", Style: "half", pageRows: 10, source: paths("is_converted")},
		block{ID: "leaving", Kind: "table", Style: "half", pageRows: 10, source: paths("not is_converted")},
	),
	behaviorPage("behavior/users",
		block{ID: "hours", Kind: "chart", Style: "half", marks: "bar line",
			source: source{view: "dws.dws_hourly_activity", sql: `
				, chosen as (select * from v where dt between @from and @to)
				select event_hour, coalesce(sum(pv_count), 0) as pv_count,
					round(sum(buy_count) / nullif(sum(pv_count), 0), 6) as buy_rate
				from generate_series(0, 23) as event_hour left join chosen using (event_hour)
				where exists (select from chosen) group by event_hour order by event_hour`}},
		block{ID: "segments", Kind: "table", isTimeless: true, Style: "half",
			source: source{view: "ads.v_console_segment", sql: `
				select rfm_segment, user_count, share, buy_count from v order by user_count desc, rfm_segment`}},
		block{ID: "retention", Kind: "table", pageRows: 31, source: source{view: "ads.v_console_retention", sql: `
			select cohort_dt as cohort_day, cohort_size, ` + eachColumn(
			"max(retention_rate) filter (where day_n = %[1]s) as day_%[1]s",
			[]string{"1", "2", "3", "4", "5", "6", "7", "14", "30"}) + `
			from v where cohort_dt between @from and @to group by cohort_dt, cohort_size order by cohort_dt`}},
	),
	behaviorPage("behavior/items",
		block{ID: "items", Kind: "table", marks: "row", pageRows: 10, source: source{view: "ads.ads_item_top", sql: `
			select item_id, buy_count, buyer_count, pv_count, item_rank
			from ads.top_items(@from, @to) order by item_rank`}},
	),
}}

func behaviorPage(id string, blocks ...block) *page {
	return &page{ID: id, bySite: true, Picker: "period", latest: lastEventDay, coverage: ofEvents, blocks: blocks}
}

func paths(condition string) source {
	return source{view: "ads.ads_attribution_path", sql: `
		select path, sum(session_count) as session_count,
			round(sum(session_count) / sum(sum(session_count)) over (), 6) as share
		from v where dt between @from and @to and ` + condition + ` group by path order by 2 desc, path`}
}
