package e2e

import (
	"fmt"
	"strings"
	"testing"

	"strata/jobs/engine/queue"
)

// billModels are queries over the shipped tables, which on Citus are distributed.
var billModels = map[string]string{
	"by_day": `select site_id, biz_date, count(*) as bills, sum(pay_amount) as paid
		from dwd.dwd_settlement_head group by 1, 2`,
	"all_sites": "select pay_time::date as day, sum(pay_amount) as paid from dwd.dwd_settlement_head group by 1",
	"shares": `select site_id, stat_date, gross_amount / sum(gross_amount) over () as share
		from dws.dws_finance_daily_summary`,
	"versions": "select site_id, record_key, count(payload) as versions from ods.settlement_records group by 1, 2",
	// Citus by itself refuses these shapes, or gives NULL for their columns.
	"labelled": `select h.site_id, h.order_settle_id, to_jsonb(l) ->> 'label' as label, to_jsonb(m) ->> 'nickname' as name,
			(select count(*) from dwd.dwd_settlement_head as o where o.member_id = h.member_id) as visits
		from dwd.dwd_settlement_head as h
		left join public.labels as l using (member_id)
		left join dwd.dim_member as m on m.site_id = h.site_id and m.member_id = l.member_id and m.is_current`,
	"totals": "select site_id, member_id, sum(pay_amount) as paid from dwd.dwd_settlement_head group by rollup (1, 2)",
}

// wantModelsRight compares each model with its query over plain copies of the sources.
func (w *warehouse) wantModelsRight() {
	w.t.Helper()
	for _, source := range []string{
		"dwd.dwd_settlement_head", "dwd.dim_member", "dws.dws_finance_daily_summary", "ods.settlement_records",
	} {
		w.Exec(fmt.Sprintf("drop table if exists %[1]s; create table %[1]s as table %s",
			strings.Replace(source, ".", "_", 1), source))
	}
	overCopies := strings.NewReplacer("dwd.", "dwd_", "dws.", "dws_", "ods.", "ods_",
		"pay_time::date", "(pay_time at time zone 'Asia/Shanghai')::date")
	for name, query := range billModels {
		w.Want(fmt.Sprintf(`with want as (%s)
			(table want except all table dm.%[2]s) union all (table dm.%[2]s except all table want)`,
			overCopies.Replace(query), name), "")
	}
	w.Want("select model from etl.models where explanation ~ 'read anew|after the error'", "")
}

// runModels has the models redone that are stale.
func (w *warehouse) runModels() (requestID int64) {
	w.t.Helper()
	result, err := w.workers[0].Run(w.t.Context(), queue.Request{Pipeline: "feiqiu", Layers: []string{"DM"}})
	must(w.t, err)
	must(w.t, result.Err())
	return result.RequestID
}

func TestModelsFollowTheShippedTables(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1, "create table labels as select 1::bigint as member_id, 'regular' as label")
	for name, query := range billModels {
		w.Exec("select etl.register_model($1, $2, 'feiqiu')", "dm."+name, query)
	}
	kept, moved := bill(1, "2025-02-10 20:00:00", 10), bill(2, "2025-02-11 02:00:00", 20, theirs)
	elsewhere := spring(bills, "2025-04-01 10", bill(1, "2025-02-10 21:00:00", 100))
	elsewhere.site = site + 1
	w.load(list(members, "2025-04-01 10", member(1, "Li")), elsewhere,
		spring(bills, "2025-04-01 10", kept, moved, bill(3, "2025-03-20 20:00:00", 30)))
	w.runModels()
	w.wantModelsRight()
	w.Want("select label, name, visits from dm.labelled where site_id = $1 and order_settle_id = 1",
		"regular | Li | 3", site)
	w.Want("select day, paid::float8 from dm.all_sites order by 1",
		"2025-02-10 | 110 \n 2025-02-11 | 20 \n 2025-03-20 | 30")
	w.Want("select task_code from etl.runs where request_id = $1", "", w.runModels())

	// One bill moves, one goes, and one comes late.
	w.loadDWD(list(members, "2025-04-02 10", member(1, "Lin")), spring(bills, "2025-04-02 10",
		kept, with(moved, record{"payTime": "2025-02-12 20:00:00"}), bill(4, "2025-02-01 20:00:00", 5)))
	w.load()
	w.runModels()
	w.wantModelsRight()

	// The transaction's id shows what is redone: not another day, nor another site.
	w.Exec(`select etl.register_model('dm.stamped', pipeline => 'feiqiu',
		query => 'select site_id, biz_date, txid_current() as made_in from dwd.dwd_settlement_head group by 1, 2')`)
	w.runModels()
	before := w.Rows("select max(made_in) from dm.stamped")
	w.load(events(bills, "2025-04-03 10", "2025-02-01", "2025-02-02", bill(4, "2025-02-01 20:00:00", 6)))
	w.runModels()
	w.Want("select site_id, biz_date from dm.stamped where made_in > "+before, "7 | 2025-02-01")

	w.Exec("select etl.erase_person('member', '5550001')")
	w.load()
	w.runModels()
	w.wantModelsRight()
	w.Want("select count(*) from dm.totals where member_id = 5550001", "0")

	w.Exec("delete from dwd.dwd_settlement_head where site_id = $1", site+1)
	w.Exec("select etl.mark_changed('dwd.dwd_settlement_head', $1)", site+1)
	w.Exec("truncate dwd.dim_member")
	w.load()
	w.runModels()
	w.wantModelsRight()
}
