package console

// The pages on which a month is paid: the payroll with its closing, and the rules.

const (
	payroll = "dws.v_console_pay"
	payDesk = "dws.v_console_pay_desk"
	toRules = "/hall/rules?site=${site}"

	redoPay = "dws.console_redo(@site, 'DWS_ASSISTANT_SALARY', dws.pay_tasks()) as awaited"
	// ruleArguments are those of the editor. @rules is NULL unless it has sent rules that are fit.
	ruleArguments = "site_id, @rules::jsonb, nullif(@start, '')::date, nullif(@end, '')::date"
	ruleChange    = `
		dws.rule_in_words(old_rule, @chinese) as old_rule, dws.rule_in_words(new_rule, @chinese) as new_rule,
		lower(days) as effective_from, upper(days) - 1 as effective_to`
)

var (
	payParts = []string{
		"gross_salary", "difference", "base_income", "bonus_income", "guarantee_topup", "sprint_bonus", "rank_bonus"}

	closeMonth = &action{ID: "close", right: "manage_pay", IsMain: true, sends: map[string]string{"version": "version"},
		when: func(r row) bool { return r["blocker"] == "" },
		source: source{view: payroll, sql: `
			select to_char(@month::date, 'YYYY-MM') as month, salaries
			from dws.close_payroll(@site, @month, @login) as salaries
			where dws.console_unchanged(
				(select sum(gross_salary)::text from v where salary_month = @month), @version)`}}
	recalculate = &action{ID: "recalculate", right: "manage_pay",
		when:   func(r row) bool { return r["blocker"] == "work_waiting" },
		source: source{view: payDesk, sql: "select " + redoPay}}
	saveRules = &action{ID: "save_rules", right: "manage_pay", IsMain: true, link: "/hall/pay?site=${site}",
		sends: map[string]string{"version": "version"}, dates: []string{"start"},
		source: source{view: payDesk, sql: `
			select changes, ` + redoPay + ` from v, dws.set_pay_rules(` + ruleArguments + `, @login) as changes
			where dws.console_unchanged(version, @version)`}}
)

func payAs(course string) *action {
	return &action{ID: "pay_as_" + course, right: "manage_pay", sends: map[string]string{"skill": "skill_id"},
		when: func(r row) bool { return r["skill_id"] != "" && r["course"] != course },
		source: source{view: payDesk, sql: `
			select ` + redoPay + ` from dws.set_course(@site, @skill, '` + course + `', @login)`}}
}

var payPage = &page{ID: "hall/pay", bySite: true, Picker: "month", latest: asOfDay, coverage: ofServices,
	texts: []string{"version"}, blocks: []block{
		{ID: "closing", Kind: "closing", actions: []*action{closeMonth, recalculate},
			links: map[string]string{
				"to_rules": toRules, "to_rejects": "/operations/quality",
				"to_backfill": "/operations/backfill?site=${site}&start=${from}&end=${to}"},
			source: source{view: payroll, sql: `
				select blocker, assistants as blocked, closed_at, closed_by, total as gross_salary, total as version,
					case when blocker in ('no_tier', 'no_price', 'unknown_course', 'negative_pay')
						then 'to_rules' end as to_rules,
					case when blocker in ('incomplete', 'not_fetched') then 'to_backfill' end as to_backfill,
					case when blocker = 'set_aside' then 'to_rejects' end as to_rejects
				from (
					select max(closed_at), max(closed_by), sum(gross_salary) from v where salary_month = @month
				) as month (closed_at, closed_by, total)
				left join (
					select blocker, string_agg(dws.console_assistant(@site, assistant_id), '、'), min(ordinality)
					from dws.payroll_blockers(@site, @month, @login) with ordinality group by blocker
				) as blockers (blocker, assistants, place) on true
				order by place`}},
		{ID: "payroll", Kind: "table", pageRows: 50, links: peopleLinks, totals: payParts,
			source: source{view: payroll, sql: `
				select assistant, assistant_id, gross_salary, status, difference, tier_code, effective_hours,
					base_income, bonus_income, guarantee_topup, sprint_bonus, rank_bonus
				from v where salary_month = @month order by gross_salary desc nulls last, assistant_id`}},
		{ID: "adjustments", Kind: "table", isTimeless: true, optional: true, totals: []string{"difference"},
			links: map[string]string{
				"assistant": "/hall/assistant?site=${site}&assistant=${assistant_id}&day=${month}"},
			source: source{view: payroll, sql: `
				select assistant, assistant_id, difference, salary_month as month, gross_salary as paid_salary,
					current_salary, nullif(current_status, 'ok') as status
				from v where is_adjusted order by salary_month desc, assistant_id`}},
	}}

// These are blocks of an assistant's page.
var (
	payslip = block{ID: "payslip", Kind: "table", Style: "half", source: source{view: payroll, sql: `
		select line, amount, working,
			case when line = 'gross_salary' and closed_at is not null then status end as status
		from (select * from v where assistant_id = @assistant and salary_month = @month limit 1) as pay,
			dws.console_payslip(site_id, salary_month, assistant_id, @chinese)
		order by place`}}
	sincePaid = block{ID: "since_paid", Kind: "table", Style: "half", optional: true,
		source: source{view: payroll, sql: `
		select line, current_amount - amount as difference, amount as paid_salary, current_amount as current_salary,
			current_working as working
		from (select * from v where assistant_id = @assistant and salary_month = @month and is_adjusted limit 1) as pay,
			dws.console_payslip(site_id, salary_month, assistant_id, @chinese)
		where line = 'gross_salary' or current_amount <> amount order by place`}}
)

var rulesPage = &page{ID: "hall/rules", bySite: true, prepare: readTypedRules,
	ids: []string{"skill"}, texts: []string{"copy", "version"}, blocks: []block{
		{ID: "pay_rules", Kind: "table", Style: "cards", pageRows: 20,
			links: map[string]string{"effective_from": toRules + "&start=${effective_from}"},
			source: source{view: "dws.v_console_pay_rule", sql: `
				select dws.rule_in_words(rule, @chinese) as rule,
					case when days @> @today::date then 'in_force' when lower(days) > @today then 'planned'
						else 'ended' end as status,
					lower(days) as effective_from, upper(days) - 1 as effective_to
				from v order by not days @> @today::date, upper(days) desc, rule -> 'kind' desc, rule -> 'rule_type',
					rule -> 'assistant_level', rule -> 'min_hours', rule -> 'hours_rank', days`}},
		{ID: "editor", Kind: "rules", IsForm: true, source: source{view: payDesk, everySite: true, sql: `
			select site_id::text as copy, site_id = @site as is_own, first_day is not null as has_rules, levels,
				case when first_day is null then first_month end as first_month,
				case when site_id = @site or site_id::text = @copy then dws.pay_rules(site_id,
					coalesce(nullif(@day_shown, '')::date, greatest(@today::date, first_day))) end as rules
			from v left join dws.console_work(@site) on site_id = @site
			union all
			select 'example', false, true, null, null, dws.example_pay_rules()
			order by is_own desc, copy desc`}},
		{ID: "rule_changes", Kind: "table", Style: "cards preview", optional: true, pageRows: 50,
			source: source{view: payDesk, sql: `
				select ` + ruleChange + ` from v, dws.pay_rule_changes(` + ruleArguments + `) as c
				where @rules::jsonb is not null order by dws.rule_subject(coalesce(c.new_rule, c.old_rule)), days`}},
		{ID: "effect", Kind: "table", Style: "preview", optional: true, pageRows: 30,
			source: source{view: payDesk, sql: `
				select dws.console_assistant(site_id, assistant_id) as assistant, assistant_id,
					difference as pay_change, pay_before, pay_after, salary_month as month,
					nullif(status, 'ok') as status, nullif(month_state, 'open') as month_state
				from v, dws.preview_pay_rules(` + ruleArguments + `, @login)
				where @has_changes order by salary_month desc, abs(difference) desc, assistant_id`}},
		{ID: "save", Kind: "save", Style: "preview", optional: true, actions: []*action{saveRules},
			source: source{view: payDesk, sql: `
				select version, @has_changes::boolean as has_changes from v where @rules::jsonb is not null`}},
		{ID: "skills", Kind: "table", Style: "cards", optional: true,
			actions: []*action{payAs("base"), payAs("bonus"), payAs("room")},
			source: source{view: "dws.v_console_skill", sql: `
				select coalesce(skill_name, skill_id::text, '?') as skill, skill_id,
					case course when 'other' then 'unknown_course' else course end as course, service_count
				from v where course = 'other' or is_chosen order by is_chosen, skill_name`}},
		{ID: "rule_log", Kind: "table", Style: "cards", optional: true, pageRows: 10,
			source: source{view: "dws.dws_pay_rule_change", sql: `
				select changed_at, changed_by, ` + ruleChange + ` from v order by change_id desc`}},
	}}
