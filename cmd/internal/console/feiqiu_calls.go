package console

// The call list, and whether calling works.

const (
	memberNames = "dws.v_console_member_name"
	oneMember   = "(select * from v where member_id = @member limit 1) as m"
)

var (
	undoCall = &action{ID: "undo_call", right: "recorder", sends: map[string]string{"call": "call_key"},
		source: source{view: "dws.v_console_call", sql: `
			select note, case when note is not null then 'with_note' end as caveat
			from (select @call::bigint, max(note) from v where call_id = @call) as c (call_id, note),
				dws.undo_call(@site, call_id, @login)`}}
	recordCall = &action{ID: "call", right: "recorder", IsMain: true, undo: undoCall,
		sends: map[string]string{"member": "member_id", "assistant": "assistant_id"},
		source: source{view: memberNames, sql: `
			select call_id as call_key, outcome, caveat, called_by, coalesce(nickname, member_id::text) as member
			from ` + oneMember + `, dws.console_call(site_id, member_id, @note, @assistant, @login)`}}
	revealPhone = &action{ID: "reveal", right: "phone", sends: map[string]string{"member": "member_id"},
		when: func(r row) bool { return r["mobile_masked"] != "" },
		source: source{view: memberNames, sql: `
			select dws.reveal_phone(site_id, member_id, @login) as phone, coalesce(nickname, member_id::text) as member
			from ` + oneMember}}
)

var callsPage = &page{ID: "hall/calls", bySite: true, latest: asOfDay, coverage: ofTakings, ids: []string{"call"},
	blocks: []block{
		{ID: "calls", Kind: "table", Style: "cards", links: peopleLinks, actions: []*action{recordCall, revealPhone},
			source: source{view: "dws.v_call_list", sql: `
				select coalesce(nickname, member_id::text) as member, member_id,
					case when @chinese then reason_zh else reason end as reason,
					display_score, assistant_nickname as assistant, assistant_id, mobile_masked
				from v order by call_rank`}},
		{ID: "called", Kind: "table", Style: "cards", pageRows: 10, links: peopleLinks, actions: []*action{undoCall},
			source: source{view: "dws.v_console_call", sql: `
				select member, member_id, called_at, called_by, note, call_id as call_key
				from v order by called_at desc, call_id desc`}},
	}}

var resultsPage = &page{ID: "hall/results", bySite: true, Picker: "period", days: 90, latest: asOfDay,
	coverage: ofTakings, blocks: []block{
		{ID: "results", Kind: "table", Style: "cards", source: source{view: "dws.dws_member_due", sql: `
			select name as call_group, count(*) filter (where is_over) as due_count,
				count(came_back_on) filter (where is_over) as back_count,
				dws.ratio(count(came_back_on) filter (where is_over), count(*) filter (where is_over)) as back_rate,
				dws.cents(sum(spent) filter (where is_over)) as spent,
				round(avg(spent) filter (where is_over), 2) as spent_per_due,
				count(*) filter (where not is_over) as pending_count
			from (values ('called', true), ('not_called', false)) as groups (name, is_called)
			left join dws.call_results(@site, @from, @to) on is_called = (called_at is not null)
			group by name order by name`}},
		{ID: "results_since", Kind: "facts", optional: true, source: source{view: "dws.dws_member_due_day", sql: `
			select min(stat_date) as due_since from v having min(stat_date) > @from`}},
	}}
