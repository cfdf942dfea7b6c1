package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"strata/jobs/engine/queue"
)

const rejects = "select entity, record_key, field, value, superseded from etl.rejects order by record_key, field"

func TestARecordThatCannotBeTypedIsSetAside(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1)
	const paid, loaded = "2025-03-01 20:00:00", "select order_settle_id, pay_amount from dwd.dwd_settlement_head order by 1"
	w.load(spring(bills, "2025-04-01 10", bill(1, paid, 10), bill(2, paid, 20)))

	spoilt := spring(bills, "2025-04-01 11",
		bill(1, paid, 11), bill(2, paid, 21, record{"goodsMoney": "NaN", "settleType": 1.5}), bill(3, "now", 30),
		bill(4, paid, 40, record{"payAmount": nil}), bill(5, paid, 50, record{"id": "A5"}), bill(6, paid, ""))
	result := w.load(spoilt)
	// A record whose own time cannot be read is set aside as it lands, and the others when they are typed.
	w.Want("select error_count from meta.etl_run where request_id = $1 and error_count > 0 order by run_id", "1 \n 3", result.RequestID)
	w.load(spoilt)
	w.Exec("select etl.mark_stale('DWD_SETTLEMENT_HEAD')")
	w.load()
	w.Want(loaded, "1 | 11 \n 2 | 20 \n 6 | 0")
	w.Want(rejects, `
		settlement_records | 2  | goodsMoney | NaN  | f
		settlement_records | 2  | settleType | 1.5  | f
		settlement_records | 3  | payTime    | now  | f
		settlement_records | 4  | payAmount  | NULL | f
		settlement_records | A5 | @key       | A5   | f`)

	w.load(spring(bills, "2025-04-01 12", bill(1, paid, 11), bill(2, paid, 22), bill(3, "now", 31), bill(4, paid, 40)))
	w.Want(loaded, "1 | 11 \n 2 | 22 \n 4 | 40")
	w.Want("select record_key, superseded from etl.rejects where field <> '@key' order by 1, 2", "2 | t \n 2 | t \n 3 | f \n 3 | t \n 4 | t")
}

func TestARecordWithoutAKeyIsRejectedOnce(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1)
	for hour := range 3 {
		w.loadDWD(list(members, fmt.Sprint("2025-03-01 1", hour), member(1, "A"), with(member(2, "B"), record{"id": nil})))
	}
	w.Want("select (select count(*) from etl.rejects), (select count(*) from ods.member_profiles), (select count(*) from dwd.dim_member)", "1 | 1 | 1")
}

// billsWith is a fetch of count bills of one yuan on a day of March, each with the change.
func billsWith(dayOfMarch, count int64, change record) recording {
	from := fmt.Sprintf("2025-03-%02d", dayOfMarch)
	r := events(bills, "2025-04-01 10", from, fmt.Sprintf("2025-03-%02d", dayOfMarch+1))
	for i := range count {
		r.records = append(r.records, bill(100*dayOfMarch+i, from+" 20:00:00", 1, change))
	}
	return r
}

func (w *warehouse) wantFailure(r recording, parts ...string) {
	w.t.Helper()
	_, err := w.run(0, queue.Request{Inputs: w.inputs(r)})
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			w.t.Errorf("got %v, want a failure that says %q", err, part)
		}
	}
}

func TestARenamedFieldFailsUntilTheMappingIsCorrected(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1)
	renamed := record{"tableChargeMoney": nil, "tableFee": 2}
	mixed := billsWith(1, 25, renamed)
	mixed.records[0] = bill(100, "2025-03-01 20:00:00", 1)
	w.load(mixed, billsWith(2, 19, renamed))
	w.Want("select count(*) from etl.rejects", "43")

	w.wantFailure(billsWith(3, 20, renamed), "all 20 records", "tableChargeMoney", "tableFee", "update meta.etl_field")
	w.Want(dailyGrossOf, "2025-03-01 | 1 | 1")

	w.Exec("update meta.etl_field set api_field = 'tableFee, tableChargeMoney' where task_code = 'DWD_SETTLEMENT_HEAD' and column_name = 'table_amount'")
	w.load(billsWith(4, 20, renamed))
	w.Want(dailyGrossOf, "2025-03-01 | 25 | 49 \n 2025-03-02 | 19 | 38 \n 2025-03-03 | 20 | 40 \n 2025-03-04 | 20 | 40")
	w.Want(rejects, "")

	w.wantFailure(billsWith(5, 20, record{"id": nil, "billId": 1}), "billId")
}

func TestAFieldThatComesBackEndsTheFailure(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1)
	w.wantFailure(billsWith(1, 20, record{"payAmount": nil}), "payAmount")
	repaired := billsWith(1, 20, nil)
	repaired.at = at("2025-04-01 11")
	w.load(repaired)
	w.Want(dailyGrossOf, "2025-03-01 | 20 | 20")
}

// A corrected mapping reads old rows from their payloads, and must find there what landing would have cached.
func TestLandingAndSQLPickTheSameFields(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1)
	odd := bill(1, "2025-03-01 20:00:00", json.Number("1.50e1"), record{
		"goodsMoney": nil, "GOODSMONEY": "台\"费\\\n<", "memberId": json.RawMessage("null"), "tableId": true, "adjustAmount": []int{1, 2}, "couponAmount": nil,
	})
	w.loadDWD(spring(bills, "2025-04-01 10", odd))
	w.Want(`select o.fields from ods.settlement_records o`, w.Rows(`
		select meta.pick_fields(meta.record_of(o.payload, e.record_path), e.picked_fields)
		from ods.settlement_records o, (table meta.etl_endpoint) e where e.entity = 'settlement_records'`))
	w.Want("select field, value from etl.rejects where field <> 'goodsMoney' order by 1", "adjustAmount | [1,2] \n couponAmount | NULL \n tableId | true")
}
