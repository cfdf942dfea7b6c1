package queue_test

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/robfig/cron/v3"

	"strata/jobs/engine/queue"
)

// tick is what a resident worker does each second, at a time of the test's choosing.
func (s shop) tick(after string) {
	s.t.Helper()
	s.Exec("select meta.call_hooks('tick', now() + $1::text::interval)", after)
}

const fired = "select requested_by, site_id, count(*) from etl.requests group by 1, 2 order by 1, 2"

func TestCronAgreesWithAnotherImplementation(t *testing.T) {
	s := newShop(t)
	zone, _ := time.LoadLocation("Asia/Shanghai")
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // a seeded test
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range 300 {
		expression := fmt.Sprint(pick("*", "0", "59", "*/7", "10-40/15", "5/20", "1,2,30-32"), " ", pick("*", "0", "23", "*/5", "4-15", "2,22"), " ",
			pick("*", "*", "1", "29", "10-12", "1-28/9"), " ", pick("*", "*", "2", "JAN,jul", "*/3", "nov-dec"), " ", pick("*", "*", "0", "mon-fri", "6,3"))
		after := time.Unix(1_700_000_000+random.Int64N(100_000_000), 0).In(zone)
		parsed, err := cron.ParseStandard(expression)
		if err != nil {
			t.Fatal(err)
		}
		s.Want("select extract(epoch from etl.next_cron($1, $2, 'Asia/Shanghai'))::bigint", fmt.Sprint(parsed.Next(after).Unix()), expression, after)
	}
}

func TestCronThroughClockChanges(t *testing.T) {
	s := newShop(t)
	// In Berlin 02:00 to 03:00 does not exist on 29 March 2026, and comes twice on 25 October.
	for _, c := range [][3]string{
		{"30 2 * * *", "2026-03-28 12:00Z", "29 01:30 30 00:30 31 00:30 01 00:30"},
		{"30 2 * * *", "2026-10-24 12:00Z", "25 01:30 26 01:30 27 01:30 28 01:30"},
		{"30 * * * *", "2026-03-28 23:45Z", "29 00:30 29 01:30 29 02:30 29 03:30"},
		{"30 * * * *", "2026-10-24 23:00Z", "24 23:30 25 00:30 25 01:30 25 02:30"},
		{"0 12 * * 7", "2026-10-17 00:00Z", "18 10:00 25 11:00 01 11:00 08 11:00"},
	} {
		s.Want(`
			with recursive firing (n, at) as (
				select 0, $2::text::timestamptz union all select n + 1, etl.next_cron($1, at, 'Europe/Berlin') from firing where n < 4)
			select string_agg(to_char(at at time zone 'UTC', 'DD HH24:MI'), ' ' order by n) from firing where n > 0`, c[2], c[0], c[1])
	}
}

func TestBadSchedulesAreRefused(t *testing.T) {
	s := newShop(t)
	for args, want := range map[string]string{
		"'61 * * * *'":                    `"61" is not a valid minute`,
		"'*/90 * * * *'":                  `"*/90" is not a valid minute`,
		"'*/0 * * * *'":                   "not a valid minute",
		"'0 9-5 * * *'":                   "not a valid hour",
		"'0 0 0 * *'":                     "not a valid day of the month",
		"'0 0 * * fry'":                   "not a valid weekday",
		"'1,,2 * * * *'":                  "not a valid minute",
		"'0 0 30 2 *'":                    "never comes",
		"'0 0 4 * * *'":                   "five fields",
		"'nightly'":                       "five fields",
		"''":                              "five fields",
		"null":                            "needs either cron or every",
		"'@daily', every => '1 hour'":     "needs either cron or every",
		"every => '0'":                    "every_is_at_least_a_second",
		"every => '1 month'":              "months differ",
		"'@daily', tasks => '{DAYLY}'":    "choose from DAILY",
		"'@daily', site_id => 9":          "choose from 1, 2",
		"'@daily', processing_mode => ''": "unknown processing mode",
		`'@daily', params => '{"x": 1}'`:  "unknown param",
	} {
		s.WantError("select etl.schedule('s', "+args+")", want)
	}
	s.WantError("select etl.unschedule('s')", `unknown schedule "s"`)
}

func TestScheduleFiresOnceInEachSitesZoneAndCatchesUpOnce(t *testing.T) {
	s := newShop(t)
	s.Exec("select etl.add_site(2, 'shop', 'America/Lima'); select etl.schedule('nightly', '30 4 * * *')")
	s.Want("select site_id, (next_at at time zone 'UTC')::time from etl.schedules order by 1", "1 | 20:30:00\n2 | 09:30:00")
	s.tick("-1 minute")
	s.Want(fired, "")

	var workers sync.WaitGroup
	for range 8 {
		workers.Go(func() {
			if _, err := s.Pool.Exec(t.Context(), "select meta.call_hooks('tick', now() + interval '30 days')"); err != nil {
				t.Error(err)
			}
		})
	}
	workers.Wait()
	s.Want(fired, "schedule nightly | 1 | 1\nschedule nightly | 2 | 1")
	s.Want("select bool_and(next_at > now() + interval '29 days 23 hours') from etl.schedules", "t")

	// Nothing piles up behind a request that has not finished, and what was missed is made up once.
	s.tick("32 days")
	s.tick("34 days")
	s.Want("select count(*), min(waiting_for) from etl.requests, etl.schedules where name = 'nightly' and last_request_id = request_id", "2 | its last request")
	s.worker(queue.Config{})
	s.Await("select distinct last_status from etl.schedules", "succeeded")
	s.tick("36 days")
	s.Want(fired, "schedule nightly | 1 | 2\nschedule nightly | 2 | 2")
}

func TestResidentWorkersFireOnASignal(t *testing.T) {
	s := newShop(t)
	s.Exec("select etl.schedule('on_close', signal => 'closed'), etl.schedule('late', '@every 1h', site_id => 1, signal => 'closed')")
	s.Exec("begin; select etl.signal('closed', 2); rollback")
	s.Want("select etl.signal('closed', 1), etl.signal('closed', 1), etl.signal('other')", "2 | 2 | 0")
	for range 3 {
		s.worker(queue.Config{Resident: true})
	}
	s.Await("select amount from shop.total", "11")
	s.Want(fired, "schedule on_close | 1 | 1")
	s.Want("select name, site_id, waiting_for from etl.schedules order by 1, 2", "late | 1 | NULL\non_close | 1 | its signal\non_close | 2 | its signal")

	s.Exec("update meta.etl_schedule_site set next_at = now() where name = 'late'")
	s.Await(fired, "schedule late | 1 | 1\nschedule on_close | 1 | 1")
}

func TestADBAsChangeToAScheduleSurvivesDeploys(t *testing.T) {
	s := newShop(t)
	deploy := func(every string) {
		s.Exec("begin; set local strata.deploying = on; select etl.schedule('shipped', every => '" + every + "', site_id => 1); commit")
	}
	const schedule = "select every, enabled from etl.schedules"
	deploy("1 hour")
	s.Exec("select etl.schedule('shipped', '5 minutes', site_id => 1)")
	deploy("1 hour")
	s.Want(schedule, "00:05:00 | t")
	s.Exec("select etl.unschedule('shipped')")
	deploy("2 hours")
	s.Want(schedule, "02:00:00 | f")
	s.tick("1 day")
	s.Want(fired, "")
}

func TestABrokenScheduleIsReportedAndStopsNoOther(t *testing.T) {
	s := newShop(t)
	s.Exec(`select etl.schedule('a', '@hourly', site_id => 1, tasks => '{TOTAL}'), etl.schedule('b', '@hourly', site_id => 1); select etl.drop_task('TOTAL')`)
	s.Exec("select etl.schedule('c', '@hourly', site_id => 1); update meta.etl_schedule set cron = 'mistyped' where name = 'c'")
	s.tick("2 hours")
	s.Want(fired, "schedule b | 1 | 1")
	s.Want("select subject, substring(message from 'unknown task|not a cron') from etl.incidents where is_open order by 1", "a | unknown task\nc | not a cron")
	s.Exec("select etl.unschedule('a'), etl.schedule('c', '@daily', site_id => 1)")
	s.tick("2 minutes")
	s.Want("select distinct is_open from etl.incidents", "f")
}
