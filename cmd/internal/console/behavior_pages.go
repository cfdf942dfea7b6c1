package console

const (
	kpis = "ads.ads_kpi_dashboard"
	// everyDay gives a chart a place for the days without rows.
	everyDay = "(select @from::date + generate_series(0, @to::date - @from::date)) as days (dt) left join v using (dt) where dt >= (select min(dt) from v) order by dt"
)

var lastEventDay = &source{view: "ads.v_console_as_of_day", sql: "select day from v"}

var behavior = &section{ID: "behavior", pipeline: "behavior", pages: []*page{
	{ID: "behavior", bySite: true, Picker: "period", latest: lastEventDay, blocks: []block{
		{ID: "kpis", Kind: "figures", source: source{view: kpis, sql: `
			select dau, pv_count, buy_count, buyer_count, conversion_rate, repurchase_rate
			from v where dt between @to::date - 1 and @to and exists (select from v where dt = @to) order by dt desc`}},
		{ID: "users", Kind: "chart", Style: "half", marks: "bar line", source: source{view: kpis, sql: "select dt, dau, conversion_rate from " + everyDay}},
		{ID: "events", Kind: "chart", Style: "half", marks: "line line line", source: source{view: kpis, sql: "select dt, cart_count, fav_count, buy_count from " + everyDay}},
		{ID: "anomalies", Kind: "table", pageRows: 10, source: source{view: "ads.v_console_anomaly", sql: `
			select dt, metric, value, mean_7d, z_score, change_rate from v where is_alert and dt between @from and @to order by dt desc, abs(z_score) desc, metric`}},
		{ID: "days", Kind: "table", pageRows: 10, links: map[string]string{"dt": "/behavior/funnel?day=${dt}"}, source: source{view: kpis, sql: `
			select dt, dau, pv_count, cart_count, fav_count, buy_count, buyer_count, conversion_rate, repurchase_rate, top_category_id
			from v where dt between @from and @to order by dt desc`}},
	}},
	{ID: "behavior/funnel", bySite: true, Picker: "day", latest: lastEventDay, blocks: []block{
		{ID: "funnel", Kind: "chart", Style: "half", marks: "row", source: source{view: "dws.dws_funnel_daily", sql: `
			select behavior_type as step, reached_count from v where dt = @day order by funnel_step`}},
		{ID: "steps", Kind: "table", Style: "half", source: source{view: "dws.dws_funnel_daily", sql: `
			select behavior_type as step, user_count as took_count, reached_count, step_rate, overall_rate from v where dt = @day order by funnel_step`}},
		{ID: "buying", Kind: "table", Style: "half", pageRows: 10, source: paths("is_converted")},
		{ID: "leaving", Kind: "table", Style: "half", pageRows: 10, source: paths("not is_converted")},
	}},
	{ID: "behavior/users", bySite: true, Picker: "period", latest: lastEventDay, blocks: []block{
		{ID: "hours", Kind: "chart", Style: "half", marks: "bar line", source: source{view: "dws.dws_hourly_activity", sql: `
			select event_hour, coalesce(sum(pv_count), 0) as pv_count, round(sum(buy_count) / nullif(sum(pv_count), 0), 6) as buy_rate
			from generate_series(0, 23) as event_hour left join (select * from v where dt between @from and @to) as chosen using (event_hour)
			group by event_hour order by event_hour`}},
		{ID: "segments", Kind: "table", isTimeless: true, Style: "half", source: source{view: "ads.v_console_segment", sql: `
			select rfm_segment, user_count, share, buy_count from v order by user_count desc, rfm_segment`}},
		{ID: "retention", Kind: "table", pageRows: 31, source: source{view: "ads.v_console_retention", sql: `
			select cohort_dt as cohort_day, cohort_size, ` + eachColumn("max(retention_rate) filter (where day_n = %[1]s) as day_%[1]s",
			[]string{"1", "2", "3", "4", "5", "6", "7", "14", "30"}) + `
			from v where cohort_dt between @from and @to group by cohort_dt, cohort_size order by cohort_dt`}},
	}},
	{ID: "behavior/items", bySite: true, Picker: "day", latest: lastEventDay, blocks: []block{
		{ID: "best", Kind: "chart", marks: "row", source: source{view: "ads.ads_item_top", sql: `
			select item_id, buy_count from v where dt = @day and item_rank <= 10 order by item_rank`}},
		{ID: "items", Kind: "table", pageRows: 20, source: source{view: "ads.ads_item_top", sql: `
			select item_id, item_rank, buy_count, buyer_count, pv_count from v where dt = @day order by item_rank`}},
	}},
}}

func paths(condition string) source {
	return source{view: "ads.ads_attribution_path", sql: `
		select path, session_count, round(session_count / sum(session_count) over (), 6) as share
		from v where dt = @day and ` + condition + ` order by session_count desc, path`}
}
