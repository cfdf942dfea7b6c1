package main

import (
	"cmp"
	"fmt"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"strata/cmd/internal/sim/hall"
)

var _ = register("commands", commands)

// yearOfHistory repeats the last request, with its runs and its rows of the fetch log, for every half hour of the year before.
const yearOfHistory = `
	create temp table last_request as select * from meta.etl_request order by request_id desc limit 1;
	insert into meta.etl_request (pipeline, site_id, tasks, processing_mode, params, priority, outcome, created_at, finished_at)
	select pipeline, site_id, tasks, processing_mode, params, priority, outcome, created_at - ago, finished_at - ago
	from last_request, generate_series(365 * 48, 1, -1) as n, lateral (select n * interval '30 minutes') as t (ago);

	create temp table repeats as
	select q.request_id, l.request_id as model_id, l.created_at - q.created_at as ago from meta.etl_request as q, last_request as l
	where q.request_id > l.request_id;
	insert into meta.etl_run (request_id, task_code, site_id, span, status, attempts, loaded_count, procedure_version, created_at, started_at, finished_at)
	select p.request_id, task_code, site_id, tstzrange(window_start - ago, window_end - ago), status, attempts, loaded_count, procedure_version,
		created_at - ago, started_at - ago, finished_at - ago
	from repeats as p join meta.etl_run as r on r.request_id = p.model_id order by p.request_id;
	insert into meta.etl_fetch (entity, site_id, observed_at, span, covered, source, key_count, complete, keys_hash, content_hash)
	select entity, f.site_id, observed_at - ago, case when f.span is not null then tstzrange(lower(f.span) - ago, upper(f.span) - ago) end,
		case when covered is not null then tstzrange(lower(covered) - ago, upper(covered) - ago) end, source, key_count, complete, keys_hash, content_hash
	from repeats as p join meta.etl_run as r on r.request_id = p.model_id join meta.etl_fetch as f using (run_id) order by p.request_id;
	update meta.etl_setting set value = 400 where name = 'history_days'`

// ownTask is a pipeline folder's one file, for deploy --plan.
const ownTask = `
	create or replace procedure dws.build_bill_counts(p_site_id bigint, p_from date, p_to date) language sql as $$
		delete from dws.dws_bill_counts where site_id = p_site_id and day >= p_from and day < p_to;
		insert into dws.dws_bill_counts select site_id, biz_date, count(*) from dwd.dwd_settlement_head
		where site_id = p_site_id and biz_date >= p_from and biz_date < p_to group by 1, 2 $$;
	select etl.register_task('DWS_BILL_COUNTS', 'feiqiu', 'DWS', 'dws.build_bill_counts', 'dws.dws_bill_counts', '{DWD_SETTLEMENT_HEAD}');`

// commands times what users call, on one hall with all its entities: young, old, and old with a year of run history.
func commands(b *bench) error {
	var names []string
	figures := map[string][]string{}
	note := func(name string, took time.Duration) {
		if figures[name] == nil {
			names = append(names, name)
		}
		figures[name] = append(figures[name], duration(took))
	}
	young := max(b.Days/12, 1)
	for _, days := range []int{young, b.Days} {
		if err := timeCommands(b, days, days == b.Days, note); err != nil {
			return err
		}
	}
	b.printRow("Commands on one hall, aged", fmt.Sprint(young, " days"), fmt.Sprint(b.Days, " days"), "the same, with a year of half-hourly runs", "")
	for _, name := range names {
		cells := slices.Concat(figures[name], []string{"", ""})
		b.printRow(name, cells[0], cells[1], cells[2], "")
	}
	return nil
}

func timeCommands(b *bench, days int, thenAge bool, note func(string, time.Duration)) error {
	db, err := b.newWarehouse("feiqiu")
	if err != nil {
		return err
	}
	now := time.Now()
	h := hall.New(hall.Config{Seed: b.Seed, Start: now.AddDate(0, 0, -days), Now: now, BillsPerDay: b.BillsPerDay})
	server := httptest.NewServer(h)
	defer server.Close()
	live := fmt.Sprintf("run --store-id %d --api-rate 0 --api-base %s --api-token %s", firstSite, server.URL, hall.DefaultToken)
	folder, err := ownFolder(b, db)
	if err != nil {
		return err
	}

	u, err := b.strata(db, strings.Fields(fmt.Sprint(live, " --lookback-hours ", 24*(days+1)))...)
	if err != nil {
		return err
	}
	note("First fetch over HTTP, with a call for each receipt", u.wall)
	round := func() error {
		err := b.settle(db)
		for _, step := range [][2]string{
			{"Rebuild", "rebuild"},
			{"Verify DWD and all above it", "run --processing-mode verify_only"},
			{"Check", "check"},
			{"Status", "status"},
			{"Deploy, nothing changed", "deploy --pipelines feiqiu"},
			{"Preview a new task", "deploy --pipelines feiqiu --plan --dir FOLDER"},
			{"Export all bills as CSV", "export dwd.dwd_settlement_head --format csv -o " + os.DevNull},
			{"Export all bills as xlsx", "export dwd.dwd_settlement_head --format xlsx -o " + os.DevNull},
			{"etl.requests, newest 20", "select * from etl.requests order by request_id desc limit 20"},
			{"etl.runs, the failed ones", "select * from etl.runs where status = 'FAIL'"},
			{"etl.stale", "table etl.stale"},
			{"etl.freshness", "table etl.freshness"},
			{"etl.catalog", "table etl.catalog"},
			{"dws.v_call_list", "table dws.v_call_list"},
			{"Fetch again, nothing new", live},
		} {
			t := timings{}
			for i := 0; i < b.Runs && err == nil; i++ {
				if args := strings.Fields(step[1]); slices.Contains([]string{"select", "table"}, args[0]) {
					u, err = b.psql(db, "-o", os.DevNull, "-c", step[1])
				} else {
					if last := len(args) - 1; args[last] == "FOLDER" { // whose path may have spaces
						args[last] = folder
					}
					u, err = b.strata(db, args...)
				}
				t.add(step[0], u.wall)
			}
			if err != nil {
				return err
			}
			note(step[0], t.median(step[0]))
		}
		return nil
	}
	if err := round(); err != nil || !thenAge {
		return cmp.Or(err, b.drop(db))
	}
	if err := b.exec(db.url, yearOfHistory); err != nil {
		return err
	}
	return cmp.Or(round(), b.drop(db))
}

func ownFolder(b *bench, db database) (string, error) {
	folder := b.path("own")
	if err := os.CopyFS(folder, fstest.MapFS{"procedures/bill_counts.sql": {Data: []byte(ownTask)}}); err != nil {
		return "", err
	}
	return folder, b.exec(db.url, "create table dws.dws_bill_counts (site_id bigint, day date, bills bigint, primary key (site_id, day))")
}
