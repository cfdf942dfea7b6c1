package fetch_test

import (
	"net/http"
	"testing"

	"strata/jobs/engine/queue"
)

const lastRuns = `from meta.etl_run where request_id = (select max(request_id) from meta.etl_request)`

func serveNothing(w *warehouse) { w.serve(func(http.ResponseWriter, call) string { return reply(0) }) }

func TestAGivenWindowIsSplitNewestFirst(t *testing.T) {
	w := newWarehouse(t)
	serveNothing(w)
	for windows, settings := range map[string][]string{
		"03-07 02-25":       nil,
		"02-25":             {"window_split", "none"},
		"03-09 03-02 02-25": {"window_split_unit", "week"},
		"03-01 02-25":       {"run.window_split.unit", "month"},
		"03-09 03-03 02-25": {"window_split_days", "6"},
	} {
		w.succeeds(w.fetch("ODS_REFUND", "2026-02-25", "2026-03-10", settings...))
		w.Want(`select string_agg(to_char(window_start at time zone 'Asia/Shanghai', 'MM-DD'), ' ' order by run_id),
			range_agg(span) = '{["2026-02-25 08:00+08","2026-03-10 08:00+08")}' `+lastRuns, windows+"|t")
	}
	w.succeeds(w.fetch("ODS_INVENTORY_STOCK,ODS_MEMBER", "2026-03-01 12:00", "2026-03-03 09:00", "window_split", "none"))
	w.Want("select task_code, count(*), max(window_end - window_start) "+lastRuns+" group by 1 order by 1", "ODS_INVENTORY_STOCK|3|1 day\nODS_MEMBER|1|NULL")
}

func TestWithoutAWindowTheCursorLeads(t *testing.T) {
	w := newWarehouse(t)
	serveNothing(w)
	const (
		day   = "etl.business_day(window_start, 'Asia/Shanghai', '08:00')"
		first = "select max(etl.business_day(window_end, 'Asia/Shanghai', '08:00')) - min(" + day + ") "
	)
	w.succeeds(w.fetch("ODS_REFUND", "", ""))
	w.Want(first+", (array_agg(priority order by run_id))[1:2], max(priority) "+lastRuns, "180|{2,3}|4")

	cursor := w.Rows("select last_end from meta.etl_cursor")
	w.succeeds(w.fetch("ODS_REFUND", "", "", "overlap_seconds", "600"))
	w.Want("select $1::text::timestamptz - window_start "+lastRuns, "00:10:00", cursor)

	// A gap is fetched again, and holds the cursor until then.
	w.Exec(`update meta.etl_cursor set covered = covered - tstzmultirange(tstzrange(last_start + '20 days', last_start + '21 days'))`)
	w.succeeds(w.fetch("ODS_REFUND", "", ""))
	w.Want("select count(*), max(window_end - window_start) "+lastRuns, "2|1 day 01:00:00")

	// A day later, this month and last are fetched again, once. So is a slice of the older history.
	w.Exec("update meta.etl_fetch set observed_at = observed_at - interval '25 hours'")
	w.succeeds(w.fetch("ODS_REFUND", "", ""))
	w.Want("select range_agg(span) @> tstzrange(meta.window_edge(now(), 'month', meta.site('feiqiu', 1), -1), "+
		"max(window_end)) "+lastRuns, "t")
	w.succeeds(w.fetch("ODS_REFUND", "", ""))
	w.Want("select count(*), max(window_end - window_start) < '2 hours' "+lastRuns, "1|t")

	w.succeeds(w.run(queue.Request{Tasks: []string{"ODS_REFUND"}, Mode: "full_window"}))
	w.Want("select max(window_end) - min(window_start) "+lastRuns, "1 day")
	w.succeeds(w.fetch("ODS_PAYMENT", "", "", "lookback_hours", "48"))
	w.Want("select max(window_end) - min(window_start) "+lastRuns, "2 days")
}

func TestAllOfHistoryIsSeenAgainWithinAMonth(t *testing.T) {
	w := newWarehouse(t)
	serveNothing(w)
	const (
		oldest = "select extract(day from now() - confirmed_at) from meta.oldest_confirmations"
		older  = " and window_end <= meta.window_edge(now(), 'month', meta.site('feiqiu', 1), -1) and priority = 4"
	)
	w.succeeds(w.fetch("ODS_REFUND", "", "", "window_split", "none"))
	for day := 1; day <= 28; day++ {
		w.Exec("update meta.etl_fetch set observed_at = observed_at - interval '24 hours'")
		w.succeeds(w.fetch("ODS_REFUND", "", "", "window_split", "month"))
		if day == 1 { // The history before last month is 118 to 152 days long.
			w.Want("select sum(window_end - window_start) between '5 days' and '6 days' "+lastRuns+older, "t")
			w.Want(oldest, "1")
		}
	}
	w.Want("select ("+oldest+") < 28", "t")
	w.Want("select count(*) from etl.freshness where task_code = 'ODS_REFUND' and confirmed_at < now() - interval '28 days'", "0")
}

func TestTheDailySecondLookPrefersIdleHours(t *testing.T) {
	w := newWarehouse(t)
	w.Want(`select meta.recheck_threshold(params::jsonb, meta.site('feiqiu', 1), (at || '+08')::timestamptz) at time zone 'Asia/Shanghai' from (values
		('{}', '2026-03-10 04:00'), ('{}', '2026-03-10 18:00'), ('{}', '2026-03-11 03:00'),
		('{"idle_start": "23:00", "idle_end": "02:00"}', '2026-03-11 01:00')) t (params, at)`, `
		2026-03-10 04:00:00
		2026-03-09 22:00:00
		2026-03-10 04:00:00
		2026-03-10 23:00:00`)
}

func TestAScheduledRequestLeavesThePastToABackfill(t *testing.T) {
	w := newWarehouse(t)
	serveNothing(w)
	w.succeeds(w.fetch("ODS_REFUND", "", "", "lookback_hours", "1"))
	w.Exec("update meta.etl_cursor set last_start = last_start - interval '100 days'")
	for range 2 {
		w.Exec("select meta.next_run(etl.enqueue(tasks => '{ODS_REFUND}'))")
	}
	w.Want("select count(*), min(priority), max(window_end - window_start) <= '2 days' "+lastRuns, "1|2|t")
}
