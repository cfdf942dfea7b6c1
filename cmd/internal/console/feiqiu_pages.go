package console

import "fmt"

const (
	finance     = "dws.dws_finance_daily_summary"
	members     = "dws.v_console_member"
	services    = "dws.v_console_service"
	inPeriod    = "stat_date between @from and @to"
	toMember    = "/hall/member?site=${site}&member=${member_id}"
	toAssistant = "/hall/assistant?site=${site}&assistant=${assistant_id}&from=${from}&to=${to}"

	// takings are the totals of some days' finance rows.
	takings = `coalesce(sum(gross_amount), 0) as gross_amount, coalesce(sum(discount_total), 0) as discount_total,
		coalesce(sum(confirmed_income), 0) as confirmed_income, coalesce(sum(recharge_cash), 0) as recharge_cash,
		coalesce(sum(net_cash), 0) as net_cash, coalesce(sum(order_count), 0) as order_count`

	hoursOfCourse = `
		round(coalesce(sum(effective_seconds) filter (where course = '%[1]s'), 0) / 3600.0, 2) as %[1]s_hours`

	// pastDays are the period's days up to today. A day without a row has zero only if it is complete.
	pastDays = `(
		select day as stat_date, case when is_complete then 0 end as zero,
			case when is_complete then null when day = @today then 'unfinished' else 'missing' end as flag
		from generate_series(0, least(@to::date, @today::date) - @from::date) as n,
			lateral (select @from::date + n, @complete::datemultirange @> @from::date + n) as d (day, is_complete)
	) as days`
)

// known lists columns so that they are NULL, and not zero, where the data is missing.
func known(columns ...string) string { return eachColumn("coalesce(%[1]s, zero) as %[1]s", columns) }

// zeroInMonth gives zero, which is NULL for a month without a complete day.
func zeroInMonth(first string) string {
	return fmt.Sprintf(`lateral (
		select case when @complete::datemultirange && daterange(%[1]s, dws.month_after(%[1]s)) then 0 end
	) as z (zero)`, first)
}

func sumsInPeriod(columns ...string) string {
	return eachColumn("sum(%[1]s) filter (where "+inPeriod+") as %[1]s", columns)
}

func fetched(subject string) *source {
	return &source{view: "dws.v_console_coverage", sql: `
		select complete_days, data_through, extract(epoch from now() - data_through) as age, is_updating
		from v where subject = '` + subject + `'`}
}

var (
	asOfDay               = &source{view: siteNames, sql: "select as_of_day as day from v"}
	lastAsOfDay           = &source{view: siteNames, everySite: true, sql: "select max(as_of_day) as day from v"}
	ofTakings, ofServices = fetched("takings"), fetched("services")

	summed = []string{
		"gross_amount", "discount_total", "confirmed_income", "recharge_cash", "net_cash", "order_count"}
	peopleLinks = map[string]string{"member": toMember, "assistant": toAssistant}
)

var hall = &section{ID: "hall", pipeline: "feiqiu", pages: []*page{
	{ID: "hall", bySite: true, Picker: "period", latest: asOfDay, coverage: ofTakings, blocks: []block{
		{ID: "totals", Kind: "figures", source: source{view: finance, sql: `
			select ` + takings + `
			from (values (0, datemultirange(daterange(@from, @to, '[]'))), (1, @compared), (2, @compared_before))
				as period (n, days)
			left join v on days @> stat_date and stat_date <= @to
			group by n, days having days && @complete::datemultirange or count(stat_date) > 0 order by n`}},
		{ID: "trend", Kind: "chart", marks: "bar line line", source: source{view: finance, sql: `
			select stat_date, ` + known("gross_amount", "confirmed_income", "net_cash") + `, flag
			from ` + pastDays + ` left join v using (stat_date) order by stat_date`}},
		{ID: "income", Kind: "chart", Style: "half", marks: "ring",
			source: source{view: "dws.dws_finance_income_structure", sql: `
			select category as kind, sum(amount) as amount
			from v where structure_type = 'income_type' and ` + inPeriod + ` group by 1 order by 2 desc, 1`}},
		{ID: "areas", Kind: "chart", Style: "half", marks: "row",
			source: source{view: "dws.dws_finance_income_structure", sql: `
			select category as area, sum(amount) as amount
			from v where structure_type = 'area' and ` + inPeriod + ` group by 1 order by 2 desc, 1`}},
		{ID: "discounts", Kind: "table", Style: "half", source: source{view: "dws.dws_finance_discount_detail", sql: `
			select discount_type as kind, sum(amount) as amount,
				dws.ratio(sum(amount), sum(sum(amount)) over ()) as share, sum(order_count) as order_count
			from v where ` + inPeriod + ` group by 1 order by 2 desc, 1`}},
		{ID: "topups", Kind: "chart", Style: "half", marks: "stack stack stack",
			source: source{view: "dws.dws_finance_recharge_summary", sql: `
			select stat_date, ` + known("renewal_cash", "first_recharge_cash") + `,
				coalesce(-reversal_cash, zero) as reversal_cash, flag
			from ` + pastDays + ` left join v using (stat_date) order by stat_date`}},
		{ID: "days", Kind: "table", pageRows: 10, source: source{view: finance, sql: `
			select stat_date, ` + known("gross_amount", "discount_total", "refund_amount", "confirmed_income",
			"recharge_cash", "cash_inflow", "net_cash", "order_count") + `, flag as data_state
			from ` + pastDays + ` left join v using (stat_date) order by stat_date desc`}},
	}},
	// Halls are ranked by their complete days alone, so one that lacks some does not seem to take less.
	{ID: "hall/compare", acrossSites: true, Picker: "period", latest: lastAsOfDay, blocks: []block{
		{ID: "halls", Kind: "table", pageRows: 50,
			links:  map[string]string{"hall": "/hall?site=${hall}&from=${from}&to=${to}"},
			totals: summed,
			source: source{view: "dws.v_console_hall_day", everySite: true, sql: `
				select site_id as hall,
					round(coalesce(complete_takings, 0) / nullif(complete_count, 0), 2) as daily_takings,
					` + known(summed...) + `, data_through, missing_days
				from (
					select site_id, complete_days, data_through, ` + sumsInPeriod(summed...) + `,
						sum(gross_amount) filter (where ` + inPeriod + ` and complete_days @> stat_date)
							as complete_takings
					from v group by site_id, complete_days, data_through
				) as halls, lateral (
					select count(*) filter (where is_complete), min(0) filter (where is_complete),
						range_agg(daterange(day, day + 1)) filter (where not is_complete)
					from generate_series(0, least(@to::date, @today::date - 1) - @from::date) as n,
						lateral (select @from::date + n, complete_days @> @from::date + n) as d (day, is_complete)
				) as days (complete_count, zero, missing_days)
				order by daily_takings desc nulls last, site_id`}},
	}},

	callsPage,
	resultsPage,

	{ID: "hall/assistants", bySite: true, Picker: "period", latest: asOfDay, coverage: ofServices, blocks: []block{
		// Hours are cut, not rounded, as on the payslip.
		{ID: "ranking", Kind: "table", pageRows: 30, links: peopleLinks, source: source{view: services, sql: `
			select assistant, assistant_id, rank() over (order by sum(effective_seconds) desc) as hours_rank,
				trunc(sum(effective_seconds) / 3600.0, 2) as effective_hours,
				dws.cents(sum(ledger_amount)) as ledger_amount,
				count(distinct stat_date) filter (where is_live) as work_days,
				count(*) filter (where is_live) as service_count, count(*) filter (where not is_live) as voided_count,
				count(distinct member_id) filter (where is_live) as customer_count
			from v where ` + inPeriod + ` group by assistant_id, assistant order by hours_rank, assistant_id`}},
		{ID: "courses", Kind: "chart", marks: "row row row", source: source{view: services, sql: `
			select assistant, ` + eachColumn(hoursOfCourse, []string{"base", "bonus", "room"}) + `
			from v where ` + inPeriod + `
			group by assistant_id, assistant order by sum(effective_seconds) desc, assistant_id`}},
	}},
	payPage,
	rulesPage,
	{ID: "hall/assistant", parent: "hall/assistants", heading: "assistant_name", bySite: true, Picker: "month",
		latest: asOfDay, coverage: ofServices, blocks: []block{
			{ID: "assistant", Kind: "facts", source: source{view: "dws.v_console_assistant_month", sql: `
			select assistant as assistant_name, max(hours_rank) filter (where stat_month = @month) as hours_rank,
				coalesce(sum(effective_hours) filter (where stat_month = @month), zero) as effective_hours,
				coalesce(sum(work_days) filter (where stat_month = @month), zero) as work_days,
				coalesce(sum(ledger_amount) filter (where stat_month = @month), zero) as ledger_amount,
				assistant_id as assistant_number
			from v, ` + zeroInMonth("@month::date") + `
			where assistant_id = @assistant group by assistant, assistant_id, zero`}},
			payslip,
			sincePaid,
			{ID: "worked", Kind: "chart", Style: "half", marks: "stack stack stack",
				source: source{view: "dws.dws_assistant_daily_detail", sql: `
			select stat_date, round(base_seconds / 3600.0, 2) as base_hours,
				round(bonus_seconds / 3600.0, 2) as bonus_hours, round(room_seconds / 3600.0, 2) as room_hours, flag
			from ` + pastDays + `
			left join (select * from v where assistant_id = @assistant) as worked using (stat_date)
			order by stat_date`}},
			{ID: "customers", Kind: "table", isTimeless: true, pageRows: 10, links: peopleLinks,
				source: source{view: "dws.v_console_relation", sql: `
			select member, member_id, os_label, rs_display, ms_display, ml_display, meeting_count, days_since_meeting
			from v where assistant_id = @assistant order by rs_raw desc, member_id`}},
		}},

	{ID: "hall/members", bySite: true, Picker: "search", latest: asOfDay, coverage: ofTakings, blocks: []block{
		{ID: "members", Kind: "table", pageRows: 25, links: peopleLinks, source: source{view: members, sql: `
			select coalesce(nickname, member_id::text) as member, member_id, consume_amount_30d, consume_amount_total,
				cash_card_balance, gift_card_balance, last_visit_date, visit_days_30d, mobile_masked
			from v where @q = '' or member_id in (select dws.find_members(@site, @q, is_masked => not @may_see_phones))
			order by consume_amount_30d desc, member_id`}},
	}},
	{ID: "hall/member", parent: "hall/members", heading: "member_name", bySite: true,
		ids: []string{"call"}, latest: asOfDay, coverage: ofTakings, blocks: []block{
			{ID: "member", Kind: "facts", actions: []*action{recordCall, revealPhone},
				source: source{view: members, sql: `
			select coalesce(nickname, member_id::text) as member_name, member_id, consume_amount_total,
				cash_card_balance, gift_card_balance, visit_days_total, first_visit_date, last_visit_date,
				last_recharge_date, grade_name, segment as member_segment, mobile_masked, member_id as member_number
			from v where member_id = @member`}},
			{ID: "scores", Kind: "facts", Style: "half", source: source{view: members, sql: `
			select case when is_due then 'due' else 'not_due' end as call_due,
				winback_score, newconv_score, usual_gap_days, overdue_score, drop_score, welcome_score, need_score,
				recharge_score, value_score
			from v where member_id = @member and coalesce(winback_score, newconv_score) is not null`}},
			{ID: "spending", Kind: "chart", Style: "half", marks: "bar",
				source: source{view: "dws.dws_member_visit_detail", sql: `
			select m::date as month, coalesce(sum(gross_amount), zero) as spent
			from generate_series(dws.month_of(@latest) - interval '11 months', dws.month_of(@latest), '1 month') as m
			cross join ` + zeroInMonth("m::date") + `
			left join v on member_id = @member and dws.month_of(visit_date) = m group by m, zero order by m`}},
			{ID: "relations", Kind: "table", pageRows: 10, links: peopleLinks,
				source: source{view: "dws.v_console_relation", sql: `
			select assistant, assistant_id, os_label, rs_display, ms_display, ml_display, meeting_count,
				days_since_meeting
			from v where member_id = @member order by rs_raw desc, assistant_id`}},
			{ID: "visits", Kind: "table", pageRows: 10, source: source{view: "dws.v_console_visit", sql: `
			select pay_time, gross_amount as spent, card_amount, pay_amount,
				nullif(groupbuy_pay_amount, 0) as groupbuy_paid, other_discounts, area_name, assistants, order_settle_id
			from v where member_id = @member order by pay_time desc, order_settle_id`}},
			{ID: "called", Kind: "table", Style: "cards", optional: true, actions: []*action{undoCall},
				source: source{view: "dws.v_console_call", sql: `
			select called_at, called_by, note, call_id as call_key
			from v where member_id = @member order by called_at desc, call_id desc`}},
		}},

	ledgerPage,
}}
