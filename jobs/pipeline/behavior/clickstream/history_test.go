package clickstream_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"strata/jobs/engine/queue"
	"strata/jobs/pipeline/behavior/clickstream"
)

var behaviors = []string{"pv", "cart", "fav", "buy"}

// randomLines crowds few users and items into some of 20 days, near midnight and half an hour apart, so that every edge is met.
func randomLines(r *rand.Rand, n int) []string {
	days := r.Perm(20)[:1+r.IntN(6)]
	lines := make([]string, n)
	for i := range lines {
		ts := 1511539200 + days[r.IntN(len(days))]*86400 + r.IntN(5)*1800 + r.IntN(2) - 1
		lines[i] = fmt.Sprintf("%d,%d,%d,%s,%d\n", r.IntN(12), r.IntN(3), r.IntN(2), behaviors[r.IntN(4)], ts)
	}
	return lines
}

// lateLines are a few events at the times of landed ones: repeats, and events of known or new users and items.
func lateLines(r *rand.Rand, landed []string) []string {
	lines := make([]string, 1+r.IntN(6))
	for i := range lines {
		lines[i] = landed[r.IntN(len(landed))]
		if r.IntN(4) > 0 {
			ts := lines[i][strings.LastIndex(lines[i], ",")+1:]
			lines[i] = fmt.Sprintf("%d,%d,%d,%s,%s", r.IntN(15), r.IntN(6), r.IntN(2), behaviors[r.IntN(4)], ts)
		}
	}
	return lines
}

func (s shop) derivedTables() map[string]string {
	s.t.Helper()
	tables := map[string]string{}
	names := s.Rows("select unnest(targets) from meta.etl_task_config where pipeline = 'behavior' and layer in ('DWS', 'ADS')")
	for _, name := range append(strings.Fields(names), "dwd.dwd_user_behavior_di") {
		tables[name] = s.Rows("select to_jsonb(t) - '{source_file,etl_time}'::text[] from " + name + " as t order by 1")
	}
	return tables
}

func (s shop) wantTables(when string, want map[string]string) {
	s.t.Helper()
	for name, rows := range s.derivedTables() {
		if rows != want[name] || rows == "" {
			s.t.Errorf("%s %s is\n%.2000s\nbut from one file it is\n%.2000s", when, name, rows, want[name])
		}
	}
}

// textbookSQL is DWD as its definition reads, with no care for speed.
const textbookSQL = `
	with events as (
		select distinct dt, user_id, ts, array_position('{pv,cart,fav,buy}', behavior_type::text) as step, item_id, category_id, behavior_type::text
		from ods.ods_user_behavior_di
	), sessions as (
		select e.*, (
			select max(s.ts) from events as s
			where (s.dt, s.user_id) = (e.dt, e.user_id) and s.ts <= e.ts and not exists (
				select from events as b where (b.dt, b.user_id) = (s.dt, s.user_id) and b.ts between s.ts - 1800 and s.ts - 1)) as start
		from events as e
	)
	select user_id, ts, step, item_id, category_id, user_id || '-' || start, row_number() over w, max(ts) over (partition by user_id, start) - start,
		lag(behavior_type) over w, lead(behavior_type) over w
	from sessions window w as (partition by user_id, start order by ts, step, item_id, category_id) order by 1, 2, 3, 4, 5`

func TestAnyHistoryOfFilesEqualsOneFile(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			r, s := rand.New(rand.NewPCG(seed, 6)), newShop(t)
			landed := map[string][]string{}
			var names []string
			landedLines := func() (lines []string) {
				for _, name := range names {
					lines = append(lines, landed[name]...)
				}
				return lines
			}
			// The last steps bring only late events, so that no day is redone whole, which would hide their faults.
			const steps, firstLateStep = 12, 5
			for step := range steps {
				request, name := queue.Request{}, fmt.Sprint("file", step)
				if r.IntN(4) == 0 {
					request.Tasks = []string{"DWD_USER_BEHAVIOR_DI", "DWS_USER_DAILY", "ADS_ITEM_TOP"}
				}
				if step == firstLateStep {
					s.must(s.run(queue.Request{}))
				}
				if step%3 == 2 {
					i := r.IntN(len(names))
					s.Exec("select ods.withdraw_behavior_file($1)", names[i])
					names = slices.Delete(names, i, i+1)
					s.must(s.run(request))
					continue
				}
				var imports sync.WaitGroup // Two at once.
				for _, name := range []string{name + "a", name + "b"} {
					if step < firstLateStep {
						landed[name] = randomLines(r, 5+r.IntN(80))
					} else {
						landed[name] = lateLines(r, landedLines())
					}
					file := clickstream.File{Path: s.write(name, strings.Join(landed[name], ""))}
					names = append(names, name)
					imports.Go(func() {
						if err := s.run(request, file); err != nil {
							t.Error(err)
						}
					})
				}
				imports.Wait()
			}
			s.must(s.run(queue.Request{}))
			// Only a run that was given keys counts items as updated.
			s.Want("select sum(updated_count) > 0 from etl.runs where task_code = 'DWS_ITEM_DAILY'", "t")

			all := landedLines()
			r.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
			fresh := newShop(t)
			fresh.must(fresh.run(queue.Request{}, clickstream.File{Path: fresh.write("all", strings.Join(all, ""))}))
			fresh.Want("select count(*) from dwd.dwd_user_behavior_di", fmt.Sprint(len(all)))
			fresh.Want(`select user_id, ts, funnel_step, item_id, category_id, session_id, session_seq, session_dur_sec, prev_behavior, next_behavior
				from dwd.dwd_user_behavior_di where quality_flag = 'ok' order by 1, 2, 3, 4, 5`, fresh.Rows(textbookSQL))
			want := fresh.derivedTables()
			s.wantTables("after the history", want)

			s.Exec("select etl.rebuild('behavior')")
			s.must(s.run(queue.Request{}))
			s.wantTables("after a rebuild", want)
		})
	}
}

func TestLateEventsAtTheEndOfALargeFileRedoOnlyTheirUsers(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	request := queue.Request{Tasks: []string{"DWD_USER_BEHAVIOR_DI", "DWS_USER_DAILY"}}
	s.must(s.run(request, clickstream.File{Path: s.write("first", "1,1,1,pv,1511625600\n2,1,1,pv,1511625600\n")}))

	// The landing lists the ids of 10,000 events, and so of only the first late one.
	nextDay := strings.Repeat("9,1,1,pv,1511712000\n", 9999)
	s.must(s.run(request, clickstream.File{Path: s.write("second", nextDay+"2,1,1,buy,1511625601\n3,1,1,buy,1511625601\n")}))
	s.Want("select user_id from dws.dws_user_daily where buy_count = 1 order by 1", "2\n3")
	s.Want(`select loaded_count from etl.runs
		where task_code = 'DWS_USER_DAILY' and window_start = '2017-11-26 00:00+08' order by run_id`, "2\n2")
}
