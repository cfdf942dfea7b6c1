package e2e

import (
	"testing"

	"strata/jobs/engine/queue"
	"strata/jobs/pipeline/feiqiu/ledger"
)

// holders lists the tables in which the member's name, number or id stands.
const holders = `
	select c.oid::regclass::text from pg_class as c
	where c.relkind = 'r' and c.relnamespace::regnamespace::text in ('ods', 'dwd', 'dws', 'meta', 'river')
		and query_to_xml(format('select from %s as t where t::text ~ ''Wang Wu|10000000777|5550001''', c.oid::regclass),
			true, false, '')::text ~ '<row'`

// withMember is what the hall shows on a day of April. Its nine bills of one member share a template.
func withMember(day string, extraBills ...record) []recording {
	observed := "2025-04-" + day + " 10"
	sales := extraBills
	for id := range int64(9) {
		sales = append(sales, bill(id+1, "2025-03-01 20:00:00", 10, theirs))
	}
	keyless := bill(0, "2025-03-01 21:00:00", 1, theirs, record{"id": nil})
	return []recording{
		list(receipts, observed, record{
			"orderSettleId": 20, "payTime": "2025-03-02 20:00:00", "orderItem": []record{},
			"memberProfile": record{"memberName": "Wang Wu"},
		}),
		list("member_profiles", observed,
			with(member(5550001, "Wang Wu"), record{"mobile": "10000000777"}), member(1, "Li "+day)),
		spring(bills, observed, append(sales, keyless, bill(10, "2025-03-01 20:00:00", 5))...),
	}
}

var theirs = record{"memberId": 5550001, "memberName": "Wang Wu", "memberPhone": "10000000777"}

func TestAnErasedMemberDoesNotComeBack(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1)
	w.load(withMember("01")[1:]...)
	w.Exec("select dws.record_call($1, 5550001, 'Wang Wu will come')", site)
	importLedger := func() {
		line := ledger.Line{Date: "2025-03-01", Member: 5550001, Amount: "1", Assistants: []int64{1}, Remark: "Wang Wu"}
		file := queue.Input{Task: ledger.Task, SiteID: site, Input: ledger.File{Lines: []ledger.Line{line}}}
		_, err := w.run(0, queue.Request{Inputs: []queue.Input{file}, Tasks: []string{ledger.Task}})
		must(t, err)
	}
	importLedger()
	w.Want("select nickname from dws.dws_member_consumption_summary order by member_id", "Li 01 \n Wang Wu")

	w.Want("select records, cardinality(request_ids) from etl.erase_person('member', '5550001')", "13 | 1")
	w.load()
	w.Want(holders, "")
	w.Want(dailyGrossOf, "2025-03-01 | 10 | 95")

	// A new bill of theirs counts, and its receipt, which lands first, is known by it.
	later := withMember("02", bill(20, "2025-03-02 20:00:00", 7, theirs))
	w.load(later[0])
	w.load(later[1:]...)
	importLedger()
	w.Want(holders, "")
	w.Want(dailyGrossOf, "2025-03-01 | 10 | 95 \n 2025-03-02 | 1 | 7")
	w.Want("select nickname from dws.dws_member_consumption_summary", "Li 02")

	// To a verification, neither the missing profile nor a blanked bill is a difference.
	_, err := w.run(0, queue.Request{Inputs: w.inputs(later...), Mode: "verify_only"})
	must(t, err)
	w.Want("select table_name from etl.differences", "")
	w.Want("select count(*) from ods.settlement_records", "11")
	w.Want(holders, "")
}
