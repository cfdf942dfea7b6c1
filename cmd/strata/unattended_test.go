package main

import (
	"encoding/json"
	"fmt"
	"os"
	"syscall"
	"testing"
	"time"

	"strata/cmd/internal/sim/hall"
	"strata/sql/pg/pgtest"
)

// halfAnHourPasses makes the default schedule due.
const halfAnHourPasses = "update meta.etl_schedule_site set next_at = now()"

func recentHall(t *testing.T, days int) site {
	t.Helper()
	t.Parallel()
	s := newSite(t, pgtest.New(t), hall.New(hall.Config{Seed: 3, Start: time.Now().AddDate(0, 0, -days), BillsPerDay: 6, NoCorrections: true}))
	s.Exec("update meta.etl_source set first_days = 25")
	return s
}

// editBill changes the first sale from so many days ago on, and returns a query that gives "t" once the daily figures show it.
func (s site) editBill(daysAgo int) string {
	s.t.Helper()
	for _, bill := range s.hall.Records(hall.DefaultSite, hall.Bills, time.Now().AddDate(0, 0, -daysAgo), time.Time{}) {
		if s.Rows("select count(*) from dws.dws_order_summary where order_settle_id = $1", bill.ID) == "1" {
			if err := s.hall.Edit(hall.DefaultSite, hall.Bills, bill.ID, map[string]any{"goodsMoney": 1_000_000}); err != nil {
				s.t.Fatal(err)
			}
			return fmt.Sprintf("select gross_amount >= 1000000 from dws.dws_finance_daily_summary where stat_date = '%s'", hall.DayStart(bill.Time).Format(time.DateOnly))
		}
	}
	s.t.Fatal("there is no such sale")
	return ""
}

func TestDefaultScheduleLooksAfterASite(t *testing.T) {
	s := recentHall(t, 25)
	const requests = "select requested_by, status from etl.requests order by request_id"

	// A worker without the token leaves the site alone, and status says what is lacking.
	s.spawn(s.flags[:4]...)
	s.Await("select waiting_for from etl.schedules", "a worker with a token")
	s.Exec(halfAnHourPasses + "; select meta.fire_schedules(now())")
	s.Want(requests, "")
	wantIn(t, s.strata(0, "status"), "no live worker holds the token for feiqiu", "FEIQIU_TOKEN", "1 worker alive")

	holders := []workerProcess{s.spawn(s.flags...), s.spawn(s.flags...)}
	s.Await(requests, "schedule feiqiu | succeeded")
	s.Want("select check_name, message from etl.check_results where not passed", "")
	var status struct{ Sites []struct{ State string } }
	if err := json.Unmarshal([]byte(s.strata(0, "status", "--json", "--pipeline", "feiqiu")), &status); err != nil || fmt.Sprint(status.Sites) != "[{fresh}]" {
		t.Errorf("status: %+v, %v", status, err)
	}

	// A day later, with other requests in the way, the second look at this month and last finds an old edit.
	shown := s.editBill(21)
	s.Exec("update meta.etl_fetch set observed_at = observed_at - interval '24 hours'")
	s.Exec(halfAnHourPasses + "; select etl.rebuild('feiqiu'), etl.enqueue(flow => 'dwd_dws_index', window_start => current_date - 25, window_end => current_date)")
	s.Await("select count(*) from etl.requests where status = 'succeeded'", "4")
	s.Want(shown, "t")
	s.Want("select max(attempts), count(distinct worker_id) > 1 from etl.runs", "1 | t")

	for _, worker := range holders {
		if err := worker.end(syscall.SIGTERM); err != nil {
			t.Errorf("%v\n%s", err, worker.log)
		}
	}
	s.Exec("select etl.enqueue()")
	s.Await("select state from etl.status where pipeline = 'feiqiu'", "waiting")
	wantIn(t, s.strata(0, "status"), "! no live worker holds the token for feiqiu, so fetches wait")
}

func TestABackfillDoesNotHoldUpTodaysFigures(t *testing.T) {
	t.Parallel()
	now := time.Now()
	s := newSite(t, pgtest.New(t), hall.New(hall.Config{Start: now.AddDate(-2, 0, 0), Now: now.Add(-48 * time.Hour), BillsPerDay: 6}))
	s.strata(0, "run", "--window-start", now.AddDate(0, 0, -5).Format(time.DateOnly), "--window-end", s.hall.Now().Format(time.RFC3339))
	s.hall.Advance(48 * time.Hour)

	s.spawn(append(s.flags, "--api-rate", "60")...)
	s.Await("select next_at is not null from etl.schedules", "t")
	backfill := s.Rows("select etl.enqueue(window_start => current_date - 730, window_end => current_date - 4)")
	s.Await("select count(*) > 30 from etl.runs where status = 'SUCC' and request_id = "+backfill, "t")
	s.Exec(halfAnHourPasses)
	s.Await("select last_request_id is not null and waiting_for is null from etl.schedules", "t")

	takings := s.hall.Takings(hall.DefaultSite)
	s.Want("select max(stat_date) from dws.dws_finance_daily_summary", takings[len(takings)-1].Day)
	s.Want("select avg((status = 'QUEUED')::int) > 0.5 from etl.runs where request_id = "+backfill, "t")
}

func TestVerificationAndChecksFromTheCommandLine(t *testing.T) {
	s := recentHall(t, 12)
	s.strata(0, "run", "--lookback-hours", "400")
	wantIn(t, s.strata(0, "check", "--strict"), "0 with a failure, 0 with a warning")
	right := s.Rows(contents)

	s.Exec(`
		delete from ods.payment_transactions where seq = (select min(seq) from ods.payment_transactions);
		update dwd.dwd_settlement_head set goods_amount = goods_amount + 1 where order_settle_id = (select min(order_settle_id) from dws.dws_order_summary);
		update dwd.dim_member set valid_from = '2000-01-01' where member_id = (select min(member_id) from dwd.dim_member);
		insert into dwd.dwd_refund values (1001, 1, now(), '2001-01-01', 2, 1, -5, 1);
		delete from dws.dws_assistant_daily_detail where stat_date = (select min(stat_date) from dws.dws_assistant_daily_detail);
		update dws.dws_member_assistant_relation_index set rs_display = 11`)
	wantIn(t, s.strata(1, "check"), "WARN bills_balance", "FAIL order_totals", "FAIL scd2_integrity", "FAIL assistant_totals")

	wantIn(t, s.strata(0, "run", "--processing-mode", "verify_only", "--verify-tables", "dwd_refund", "--dry-run"), "dwd.dwd_refund", "2001-01-01", "1 difference found, and not repaired")
	s.Want("select count(*) from dwd.dwd_refund where refund_id = 1", "1")

	s.strata(0, "run", "--processing-mode", "verify_only", "--fetch-before-verify")
	s.Want("select distinct table_name, kind from etl.differences order by 1, 2", `
		dwd.dim_member                          | extra
		dwd.dim_member                          | missing
		dwd.dwd_refund                          | extra
		dwd.dwd_settlement_head                 | changed
		dws.dws_assistant_daily_detail          | missing
		dws.dws_member_assistant_relation_index | changed
		ods.payment_transactions                | missing`)
	s.Want(contents, right)
	wantIn(t, s.strata(0, "run", "--processing-mode", "increment_verify"), "Verified: no difference")
	s.strata(0, "check", "--strict")
	wantIn(t, s.strata(2, "run", "--processing-mode", "verify_only", "--flow", "api_ods"), "--fetch-before-verify")
}

func TestTheExampleSchedulesAllFire(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	example, err := os.ReadFile("../../sql/examples/schedules.sql")
	if err != nil {
		t.Fatal(err)
	}
	db.Exec("select etl.add_site(1, 'feiqiu');" + string(example))
	db.Exec("select etl.signal('till_closed'), meta.heartbeat('with a token', '{fetch_feiqiu}', '{}'), meta.fire_schedules(now() + interval '32 days')")
	db.Want("select name, enabled from etl.schedules where last_request_id is null", "feiqiu | f")
}
