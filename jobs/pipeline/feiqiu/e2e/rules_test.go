package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"
)

// firstRules are a site's pay rules before any edit.
var firstRules = []string{
	"insert into dws.cfg_performance_tier values ({site}, '2025-01-01', null, 'T0', 0, 28, 0.5), ({site}, '2025-01-01', null, 'T1', 4, 18, 0.4)",
	"insert into dws.cfg_assistant_level_price select {site}, '2025-01-01', null, level, 88 + level, 190 from generate_series(10, 30, 10) level",
	`insert into dws.cfg_bonus_rules (site_id, effective_from, rule_type, amount, min_hours, hours_rank)
	values ({site}, '2025-01-01', 'GUARANTEE', 500, 3, null), ({site}, '2025-01-01', 'SPRINT', 70, 5, null), ({site}, '2025-01-01', 'TOP_RANK', 90, null, 1)`,
}

// ruleEdits are valid in any order. {day} is a day of the history, and {n} is from 1 to 3.
var ruleEdits = []string{
	"update dws.cfg_performance_tier set min_hours = {n} where site_id = {site} and tier_code = 'T1'",
	"update dws.cfg_performance_tier set effective_from = {day} where site_id = {site} and tier_code = 'T' || {n} % 2",
	"update dws.cfg_assistant_level_price set base_price = base_price + 7 where site_id = {site} and {day} <@ daterange(effective_from, effective_to, '[]')",
	`with ended as (
		update dws.cfg_assistant_level_price set effective_to = {day}
		where site_id = {site} and assistant_level = {n}0 and effective_to is null and effective_from <= {day} returning *)
	insert into dws.cfg_assistant_level_price select site_id, effective_to + 1, null, assistant_level, base_price + 11, 200 from ended`,
	"update dws.cfg_bonus_rules set effective_to = {day}, amount = amount + {n} where site_id = {site}",
	"delete from dws.cfg_bonus_rules where site_id = {site} and rule_type = (array['GUARANTEE', 'SPRINT', 'TOP_RANK'])[{n}]",
	"insert into dws.cfg_skill_type values (nullif({site}, {site} * ({n} % 2)), {n}, (array['base', 'bonus', 'room'])[{n}]) on conflict do nothing",
	"delete from dws.cfg_skill_type where skill_id >= {n}",
	"insert into dws.cfg_area_category values ({site}, chr(64 + {n}), 'VIP') on conflict do nothing",
	"insert into dws.cfg_card_type values (null, '台费卡', true) on conflict do nothing",
	"insert into dws.cfg_index_parameters values ({site}, 'WBI', 'w_value', {n}, {day}, {day} + 90) on conflict do nothing",
	"insert into dws.cfg_index_parameters values (null, 'RS', 'lookback_days', {n}0, {day}) on conflict do nothing",
	"insert into dws.cfg_index_parameters values ({site}, 'NCI', 'new_visit_threshold', {n}, {day}) on conflict do nothing",
	"select etl.add_site({site}, 'feiqiu', day_start => '0{n}:00')",
	"update meta.etl_field set need = (array['value', 'presence', 'optional'])[{n}] where task_code = 'DWD_SETTLEMENT_HEAD' and column_name = 'table_id'",
	ledgerEdit, ledgerEdit, ledgerEdit,
}

const ledgerEdit = `select dws.replace_ledger({site}, jsonb_agg(line), 'ledger.csv', {n} = 1)
	from (select {day} - 9 * i as biz_date, {n} + i as member_id, {n}00.01 as amount, array[{n}, 4] as assistant_ids from generate_series(0, 3) i) line`

// ruleHistory invents a site's changes to rules, calendar, mappings and the ledger, as statements to run in order.
func ruleHistory(random *rand.Rand, site int64, last time.Time, edits int) (statements []string) {
	fill := func(statement string) string {
		when := last.AddDate(0, 0, -random.IntN(int(last.Sub(at("2025-01-20"))/day)))
		return strings.NewReplacer(
			"{site}", fmt.Sprint(site), "{n}", fmt.Sprint(1+random.IntN(3)), "{day}", when.Format("date '2006-01-02'")).Replace(statement)
	}
	for _, statement := range firstRules {
		statements = append(statements, fill(statement))
	}
	for range edits {
		statements = append(statements, fill(pick(random, ruleEdits...)))
	}
	return statements
}
