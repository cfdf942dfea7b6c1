package e2e

import (
	"fmt"
	"slices"
	"strings"
)

// derivedTables has a query for each table that a transform writes. Only smoothed scores may depend on history.
// Without the offset, Citus would name the columns f1, f2 and so on.
const derivedTables = `
	select format('select %L || to_jsonb(t)::text from (select %s from %s offset 0) t', target || ' ', string_agg(quote_ident(attname), ', '), target)
	from (select distinct unnest(targets) from meta.etl_task_config where pipeline = 'feiqiu' and kind = 'transform') t (target)
	join pg_attribute on attrelid = target::regclass and attnum > 0 and not attisdropped
	where (target, attname::text) not in (select d.target, d.display_column from dws.cfg_display_score d)
	group by target
	union all
	select $$select 'etl.rejects ' || (to_jsonb(r) - 'rejected_at')::text from etl.rejects r where task_code not like 'ODS%'$$`

// contents lists every derived row as its table's name and its JSON, sorted.
func (w *warehouse) contents() []string {
	w.t.Helper()
	query := strings.ReplaceAll(w.Rows(derivedTables), "\n", " union all ")
	rows := strings.Split(w.Rows("select line from set_config('timezone', 'UTC', true), lateral ("+query+") l (line)"), "\n")
	slices.Sort(rows)
	return rows
}

// difference describes the first few rows of each table that only one side has; it is empty if there are none.
func difference(got, want []string) string {
	surplus := map[string]int{}
	for _, row := range got {
		surplus[row]++
	}
	for _, row := range want {
		surplus[row]--
	}
	var text strings.Builder
	shown := map[string]int{}
	for _, row := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(got, want)))) {
		table, _, _ := strings.Cut(row, " ")
		if surplus[row] != 0 && shown[table] < 4 {
			shown[table]++
			fmt.Fprintf(&text, "%+d %s\n", surplus[row], row)
		}
	}
	return text.String()
}

// reconciliations are pairs of queries that must give the same amount for each site and key. The test's amounts are whole cents.
var reconciliations = map[string][2]string{
	"till payments, ODS to DWD": {
		`select site_id, record_key, nullif(payload -> 'settleList' ->> 'payAmount', '')::numeric
		from (select distinct on (site_id, record_key) * from ods.settlement_records order by site_id, record_key, observed_at desc, seq desc) o
		where not is_delete and (site_id, record_key) not in (` + rejectedBills + `)`,
		`select site_id, order_settle_id, pay_amount from dwd.dwd_settlement_head where (site_id, order_settle_id::text) not in (` + rejectedBills + `)`},
	"gross by day":         {dailyGross, "select site_id, stat_date, gross_amount from dws.dws_finance_daily_summary"},
	"gross by sale":        {dailyGross, "select site_id, stat_date, gross_amount from dws.dws_order_summary"},
	"gross by income type": {dailyGross, "select site_id, stat_date, amount from dws.dws_finance_income_structure where structure_type = 'income_type'"},
	"gross by area":        {dailyGross, "select site_id, stat_date, amount from dws.dws_finance_income_structure where structure_type = 'area'"},
	"gross by member": {
		"select site_id, member_id, " + gross + " from dwd.dwd_settlement_head where settle_type in (1, 3) and member_id is not null",
		"select site_id, member_id, consume_amount_total from dws.dws_member_consumption_summary"},
	"discounts": {
		"select site_id, stat_date, discount_total from dws.dws_finance_daily_summary",
		"select site_id, stat_date, amount from dws.dws_finance_discount_detail"},
	"refunds": {
		"select site_id, biz_date, abs(pay_amount) from dwd.dwd_refund where relate_type is distinct from 5",
		"select site_id, stat_date, refund_amount from dws.dws_finance_daily_summary"},
	"top-ups": {
		"select site_id, biz_date, case settle_type when 5 then pay_amount else -abs(pay_amount) end from dwd.dwd_recharge_order",
		"select site_id, stat_date, recharge_cash from dws.dws_finance_recharge_summary"},
	"services": {
		"select site_id, (assistant_id, to_char(biz_date, 'YYYY-MM')), ledger_amount from dwd.dwd_assistant_service_log where not is_trash",
		"select site_id, (assistant_id, to_char(stat_month, 'YYYY-MM')), ledger_amount from dws.dws_assistant_monthly_summary"},
	"salaries": {
		"select site_id, (assistant_id, to_char(salary_month, 'YYYY-MM')), gross_salary from dws.dws_assistant_salary_calc",
		"select site_id, (assistant_id, to_char(stat_date, 'YYYY-MM')), cost from dws.dws_assistant_finance_analysis"},
}

const (
	gross         = "table_amount + goods_amount + assistant_pd_amount + assistant_cx_amount + electricity_amount"
	dailyGross    = "select site_id, biz_date, " + gross + " from dwd.dwd_settlement_head where settle_type in (1, 3)"
	rejectedBills = "select site_id, record_key from etl.rejects where task_code = 'DWD_SETTLEMENT_HEAD' and not superseded"
)

func (w *warehouse) reconcile() {
	w.t.Helper()
	for name, sides := range reconciliations {
		gaps := w.Rows(fmt.Sprintf(`
			select site_id, key, sum(amount)
			from (select site_id, key::text, amount from (%s) a (site_id, key, amount)
				union all select site_id, key::text, -amount from (%s) b (site_id, key, amount)) sides
			group by site_id, key having sum(amount) <> 0`, sides[0], sides[1]))
		if gaps != "" {
			w.t.Errorf("%s do not reconcile:\n%s", name, gaps)
		}
	}
}
