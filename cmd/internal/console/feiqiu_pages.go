package console

const (
	finance     = "dws.dws_finance_daily_summary"
	members     = "dws.v_console_member"
	inPeriod    = "stat_date between @from and @to"
	toMember    = "/hall/member?site=${site}&member=${member_id}"
	toAssistant = "/hall/assistant?site=${site}&assistant=${assistant_id}&month=${month}"

	// takings are the totals of some days' finance rows.
	takings = `coalesce(sum(gross_amount), 0) as gross_amount, coalesce(sum(discount_total), 0) as discount_total,
		coalesce(sum(confirmed_income), 0) as confirmed_income, coalesce(sum(recharge_cash), 0) as recharge_cash,
		coalesce(sum(net_cash), 0) as net_cash, coalesce(sum(order_count), 0) as order_count`
)

var (
	asOfDay     = &source{view: siteNames, sql: "select as_of_day as day from v"}
	peopleLinks = map[string]string{"member": toMember, "assistant": toAssistant}

	recordCall = &action{ID: "call", right: "recorder", IsMain: true, sends: map[string]string{"member": "member_id", "assistant": "assistant_id"},
		source: source{view: "dws.v_console_member_name", sql: `
			select dws.record_call(site_id, member_id, nullif(@note, ''), @assistant, @login), coalesce(nickname, member_id::text) as member
			from (select * from v where member_id = @member limit 1) as m`}}
	revealPhone = &action{ID: "reveal", right: "phone", sends: map[string]string{"member": "member_id"},
		when: func(r row) bool { return r["mobile_masked"] != "" },
		source: source{view: "dws.v_console_member_name", sql: `
			select dws.reveal_phone(site_id, member_id, @login) as phone, coalesce(nickname, member_id::text) as member
			from (select * from v where member_id = @member limit 1) as m`}}
)

var hall = &section{ID: "hall", pipeline: "feiqiu", pages: []*page{
	{ID: "hall", bySite: true, Picker: "period", days: 30, latest: asOfDay, blocks: []block{
		// The period before is compared only if the hall's data reaches back over all of it.
		{ID: "totals", Kind: "figures", source: source{view: finance, sql: `
			select ` + takings + ` from (values (0), (@to::date - @from::date + 1)) as period (back)
			left join v on stat_date between @from::date - back and @to::date - back
			where back = 0 or (select min(stat_date) from v) <= @from::date - back
			group by back order by back`}},
		{ID: "trend", Kind: "chart", marks: "bar line line", source: source{view: finance, sql: `
			select stat_date, gross_amount, confirmed_income, net_cash
			from (select @from::date + generate_series(0, @to::date - @from::date)) as days (stat_date)
			left join v using (stat_date) order by stat_date`}},
		{ID: "income", Kind: "chart", Style: "half", marks: "ring", source: source{view: "dws.dws_finance_income_structure", sql: `
			select category as kind, sum(amount) as amount from v where structure_type = 'income_type' and ` + inPeriod + ` group by 1 order by 2 desc, 1`}},
		{ID: "areas", Kind: "chart", Style: "half", marks: "row", source: source{view: "dws.dws_finance_income_structure", sql: `
			select category as area, sum(amount) as amount from v where structure_type = 'area' and ` + inPeriod + ` group by 1 order by 2 desc, 1`}},
		{ID: "discounts", Kind: "table", Style: "half", source: source{view: "dws.dws_finance_discount_detail", sql: `
			select discount_type as kind, sum(amount) as amount, dws.ratio(sum(amount), sum(sum(amount)) over ()) as share, sum(order_count) as order_count
			from v where ` + inPeriod + ` group by 1 order by 2 desc, 1`}},
		{ID: "topups", Kind: "chart", Style: "half", marks: "stack stack stack", source: source{view: "dws.dws_finance_recharge_summary", sql: `
			select stat_date, renewal_cash, first_recharge_cash, -reversal_cash as reversal_cash
			from (select @from::date + generate_series(0, @to::date - @from::date)) as days (stat_date)
			left join v using (stat_date) order by stat_date`}},
		{ID: "halls", Kind: "table", optional: true, links: map[string]string{"site_id": "/hall?site=${site_id}&from=${from}&to=${to}"},
			source: source{view: finance, everySite: true, sql: `
				select site_id, ` + takings + ` from v where ` + inPeriod + ` and (select min(site_id) < max(site_id) from v)
				group by site_id order by 2 desc, 1`}},
		{ID: "days", Kind: "table", pageRows: 10, source: source{view: finance, sql: `
			select stat_date, order_count, gross_amount, discount_total, refund_amount, confirmed_income, recharge_cash, cash_inflow, net_cash
			from v where ` + inPeriod + ` order by stat_date desc`}},
	}},

	{ID: "hall/calls", bySite: true, latest: asOfDay, blocks: []block{
		{ID: "calls", Kind: "table", Style: "cards", links: peopleLinks, actions: []*action{recordCall, revealPhone},
			source: source{view: "dws.v_call_list", sql: `
				select coalesce(nickname, member_id::text) as member, member_id, case when @chinese then reason_zh else reason end as reason,
					display_score, assistant_nickname as assistant, assistant_id, mobile_masked
				from v order by call_rank`}},
		{ID: "called", Kind: "table", Style: "cards", pageRows: 10, links: peopleLinks, source: source{view: "dws.v_console_call", sql: `
			select member, member_id, called_at, called_by, note from v order by called_at desc, call_id desc`}},
	}},

	{ID: "hall/assistants", bySite: true, Picker: "month", latest: asOfDay, blocks: []block{
		{ID: "ranking", Kind: "table", pageRows: 30, links: peopleLinks, source: source{view: "dws.v_console_assistant_month", sql: `
			select assistant, assistant_id, hours_rank, effective_hours, work_days, service_count, voided_count, customer_count, ledger_amount
			from v where stat_month = @month order by hours_rank, assistant_id`}},
		{ID: "courses", Kind: "chart", marks: "row row row", source: source{view: "dws.v_console_assistant_month", sql: `
			select assistant, base_hours, bonus_hours, room_hours from v where stat_month = @month order by hours_rank, assistant_id`}},
	}},
	{ID: "hall/pay", bySite: true, Picker: "month", latest: asOfDay, blocks: []block{
		{ID: "payroll", Kind: "table", pageRows: 50, links: peopleLinks, source: source{view: "dws.v_console_pay", sql: `
			select assistant, assistant_id, gross_salary, status, tier_code, effective_hours,
				base_income, bonus_income, guarantee_topup, sprint_bonus, rank_bonus, paid_salary
			from v where salary_month = @month order by gross_salary desc nulls last, assistant_id`}},
		{ID: "adjustments", Kind: "table", optional: true, links: peopleLinks, source: source{view: "dws.v_console_pay", sql: `
			select assistant, assistant_id, salary_month as month, paid_salary, gross_salary, difference
			from v where is_adjusted order by salary_month desc, assistant_id`}},
	}},
	{ID: "hall/assistant", parent: "hall/assistants", heading: "assistant_name", bySite: true, Picker: "month", latest: asOfDay, blocks: []block{
		{ID: "assistant", Kind: "facts", source: source{view: "dws.v_console_assistant_month", sql: `
			select assistant as assistant_name, assistant_id as assistant_number, max(hours_rank) filter (where stat_month = @month) as hours_rank,
				coalesce(sum(effective_hours) filter (where stat_month = @month), 0) as effective_hours,
				coalesce(sum(work_days) filter (where stat_month = @month), 0) as work_days,
				coalesce(sum(ledger_amount) filter (where stat_month = @month), 0) as ledger_amount
			from v where assistant_id = @assistant group by assistant, assistant_id`}},
		{ID: "payslip", Kind: "table", Style: "half", source: source{view: "dws.v_console_pay_line", sql: `
			select line, case when @chinese then working_zh else working end as working, amount
			from v where assistant_id = @assistant and salary_month = @month order by position`}},
		{ID: "worked", Kind: "chart", Style: "half", marks: "stack stack stack", source: source{view: "dws.dws_assistant_daily_detail", sql: `
			select stat_date, round(base_seconds / 3600.0, 2) as base_hours, round(bonus_seconds / 3600.0, 2) as bonus_hours, round(room_seconds / 3600.0, 2) as room_hours
			from (select @month::date + generate_series(0, dws.month_after(@month) - @month::date - 1)) as days (stat_date)
			left join (select * from v where assistant_id = @assistant) as worked using (stat_date) order by stat_date`}},
		{ID: "customers", Kind: "table", pageRows: 10, links: peopleLinks, source: source{view: "dws.v_console_relation", sql: `
			select member, member_id, os_label, rs_display, ms_display, ml_display, meeting_count, days_since_meeting
			from v where assistant_id = @assistant order by rs_raw desc, member_id`}},
	}},

	{ID: "hall/members", bySite: true, Picker: "search", latest: asOfDay, blocks: []block{
		{ID: "members", Kind: "table", pageRows: 25, links: peopleLinks, source: source{view: "dws.dws_member_consumption_summary", sql: `
			select coalesce(nickname, member_id::text) as member, member_id, mobile_masked, last_visit_date, visit_days_30d, consume_amount_30d,
				consume_amount_total, cash_card_balance, gift_card_balance
			from v where strpos(lower(concat_ws(' ', nickname, mobile_masked)), lower(@q)) > 0 or member_id::text = @q
			order by consume_amount_30d desc, member_id`}},
	}},
	{ID: "hall/member", parent: "hall/members", heading: "member_name", bySite: true, latest: asOfDay, blocks: []block{
		{ID: "member", Kind: "facts", actions: []*action{recordCall, revealPhone}, source: source{view: members, sql: `
			select coalesce(nickname, member_id::text) as member_name, member_id, member_id as member_number, mobile_masked, grade_name, segment as member_segment,
				first_visit_date, last_visit_date, last_recharge_date, visit_days_total, consume_amount_total, cash_card_balance, gift_card_balance
			from v where member_id = @member`}},
		{ID: "scores", Kind: "facts", Style: "half", source: source{view: members, sql: `
			select winback_score, newconv_score, usual_gap_days, overdue_score, drop_score, welcome_score, need_score, recharge_score, value_score
			from v where member_id = @member and coalesce(winback_score, newconv_score) is not null`}},
		{ID: "spending", Kind: "chart", Style: "half", marks: "bar", source: source{view: "dws.dws_member_visit_detail", sql: `
			select m::date as month, coalesce(sum(gross_amount), 0) as spent
			from generate_series(@month::date - interval '11 months', @month::date, '1 month') as m
			left join v on member_id = @member and dws.month_of(visit_date) = m group by m order by m`}},
		{ID: "relations", Kind: "table", pageRows: 10, links: peopleLinks, source: source{view: "dws.v_console_relation", sql: `
			select assistant, assistant_id, os_label, rs_display, ms_display, ml_display, meeting_count, days_since_meeting
			from v where member_id = @member order by rs_raw desc, assistant_id`}},
		{ID: "visits", Kind: "table", pageRows: 10, source: source{view: "dws.v_console_visit", sql: `
			select pay_time, order_settle_id, area_name, assistants, gross_amount as spent, discount_total, pay_amount
			from v where member_id = @member order by pay_time desc, order_settle_id`}},
		{ID: "called", Kind: "table", Style: "cards", optional: true, source: source{view: "dws.v_console_call", sql: `
			select called_at, called_by, note from v where member_id = @member order by called_at desc, call_id desc`}},
	}},

	{ID: "hall/ledger", bySite: true, blocks: []block{
		{ID: "upload", Kind: "upload", source: source{view: "dws.v_console_ledger", sql: "select from v limit 0"},
			actions: []*action{{ID: "upload", right: "recorder", source: source{view: "dws.v_console_ledger"}, run: uploadLedger}}},
		{ID: "ledger", Kind: "table", Style: "cards", pageRows: 25, links: peopleLinks, source: source{view: "dws.v_console_ledger", sql: `
			select biz_date as stat_date, member, member_id, assistants, amount, remark as note, file_name, imported_at
			from v order by biz_date desc, source_id`}},
	}},
}}
