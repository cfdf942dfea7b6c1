package fetch_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"strata/jobs/engine/queue"
	"strata/jobs/source/api/fetch"
)

func TestVerificationFindsAndMendsDamageToODS(t *testing.T) {
	w := newWarehouse(t)
	var records []string
	for id := 1; id <= 7; id++ {
		records = append(records, fee(id, "03-01 09:00:00"))
	}
	w.serve(func(_ http.ResponseWriter, c call) string { return c.page(records) })
	verify := func(differences string) {
		t.Helper()
		result := w.run(queue.Request{
			Tasks: []string{"ODS_TABLE_USE"}, Start: "2026-03-01", End: "2026-03-02", Mode: "verify_only", Params: params([]string{"fetch_before_verify", "true"}),
		})
		w.succeeds(result)
		w.Want("select row_key ->> 'record_key', kind, changed_columns, was_stale from etl.differences where request_id = $1 order by 1", differences, result.RequestID)
	}
	const rows = `select distinct on (record_key) record_key, is_delete, record_time, fields, payload
		from ods.table_fee_transactions where record_key < '8' order by record_key, observed_at desc, seq desc`
	w.succeeds(w.fetch("ODS_TABLE_USE", "2026-03-01", "2026-03-02"))
	sound := w.Rows(rows)
	verify("")

	w.Exec(`
		update ods.table_fee_transactions set payload = replace(payload::text, '09:', '10:')::json where record_key = '1';
		update ods.table_fee_transactions set fields[1] = 'x' where record_key = '2';
		update ods.table_fee_transactions set is_delete = true where record_key = '3';
		update ods.table_fee_transactions set record_time = null where record_key = '4';
		delete from ods.table_fee_transactions where record_key = '5';
		insert into ods.table_fee_transactions (site_id, record_key, observed_at, record_time, payload) values (1, '9', now(), '2026-03-01 12:00', '{}');
		delete from meta.etl_mark`)
	verify("1|changed|{create_time}|f\n2|changed|{}|f\n3|changed|{}|f\n4|changed|{}|f\n5|missing|NULL|f\n9|extra|NULL|f")
	w.Want(rows, sound)
	w.wantLive("table_fee_transactions", "1 2 3 4 5 6 7")
	w.Want("select count(distinct observed_at) from ods.table_fee_transactions where record_key < '5'", "1")
	w.Want("select distinct unnest(keys) from meta.etl_mark order by 1", "1\n2\n3\n4\n5\n9")
	verify("")
}

func TestNewRecordsAreNoDifferenceToIncrementVerify(t *testing.T) {
	w := newWarehouse(t)
	records, _ := ids(1, 2)
	w.serve(func(_ http.ResponseWriter, c call) string { return c.page(records) })
	request := queue.Request{Tasks: []string{"ODS_MEMBER"}, Mode: "increment_verify"}
	w.succeeds(w.run(request))
	w.Exec("delete from ods.member_profiles where record_key = '2'")
	records, _ = ids(1, 3)
	w.succeeds(w.run(request))
	w.Want("select table_name, row_key ->> 'record_key', kind from etl.differences", "ods.member_profiles|2|missing")
}

func TestDiagnosisSaysWhatToCorrect(t *testing.T) {
	w := newWarehouse(t)
	w.Exec("update meta.etl_task_config set enabled = task_code in ('ODS_REFUND', 'ODS_PAYMENT', 'ODS_MEMBER', 'ODS_TABLE', 'ODS_TABLE_USE')")
	w.options.Token = jwt(time.Now().Add(time.Hour))
	now := time.Now().In(shanghai).Format(time.DateTime)
	w.serve(func(out http.ResponseWriter, c call) string {
		switch c.URL.Path {
		case "/Order/GetRefundPayLogList":
			return reply(1, `{"id":1,"relate_type":2,"relate_id":3,"payAmount":-1,"payment_method":"cash","pay_time":"`+now+`"}`)
		case "/PayLog/GetPayLogListPage":
			return reply(1, `{"id":1,"relate_type":2,"relate_id":3,"pay_amount":1,"payment_method":4,"pay_time":"2020-01-01 12:00:00"}`)
		case "/MemberProfile/GetTenantMemberList":
			return reply(1, `{"memberId":1}`)
		case "/Table/GetSiteTables":
			out.WriteHeader(http.StatusNotFound)
		}
		return reply(0)
	})

	findings, err := fetch.New(w.options).Diagnose(t.Context(), w.Pool, "feiqiu", 1)
	want(t, "error", err, nil)
	wanted := [][3]string{
		{"feiqiu", fetch.Warn, "expires at"},
		{"member_profiles", fetch.Fail, "They have: memberId"},
		{"payment_transactions", fetch.Fail, `ignores "StartPayTime"`},
		{"refund_transactions", fetch.Fail, "set api_field = 'payAmount' where task_code = 'DWD_REFUND'"},
		{"refund_transactions", fetch.Fail, `"cash"`},
		{"site_tables_master", fetch.Fail, "404"},
		{"table_fee_transactions", fetch.Warn, "no record came"},
	}
	if len(findings) != len(wanted) {
		t.Fatalf("findings: %+v", findings)
	}
	for i, f := range findings {
		if f.Subject != wanted[i][0] || f.Status != wanted[i][1] || !strings.Contains(f.Message, wanted[i][2]) {
			t.Errorf("got %+v, want %v", f, wanted[i])
		}
	}
	w.Want("select count(*) from meta.etl_fetch", "0")
}
