package main

import (
	"encoding/json"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"strata/cmd/internal/sim/hall"
	"strata/sql/pg/pgtest"
)

// smallHall has been open for the three business days from 1 March.
func smallHall() (h *hall.Hall, opened, now time.Time) {
	opened = time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC) // 08:00 in Shanghai
	now = opened.AddDate(0, 0, 3)
	return hall.New(hall.Config{Sites: []int64{7}, Start: opened, Now: now, BillsPerDay: 5}), opened, now
}

func TestWrongUsageEndsWithStatus2AndLeavesNothing(t *testing.T) {
	d := newDesk(t, pgtest.New)
	for want, args := range map[string]string{
		"unknown flag --windows":            "--windows 3",
		`unknown task "ODS_NOTHING"`:        "--tasks ODS_MEMBER,ODS_NOTHING",
		"behavior has no sites":             "--pipeline behavior --store-id 7001",
		`unknown flow "all"`:                "--flow all",
		"can't be used together":            "--flow api_ods --layers ODS",
		`"2026-13-01" is not a date`:        "--window-start 2026-13-01",
		"is empty":                          "--window-start 2026-03-02 --window-end 2026-03-01",
		"needs --ingest-source":             "--data-source offline",
		"needs --fetch-root":                "--data-source online",
		"must be a time such as 04:00":      "--idle-start 4pm",
		`unknown param "run.force_update"`:  "--set run.force_update=true",
		"--api-concurrency must be above 0": "--api-concurrency 0",
		`one of "hybrid"`:                   "--data-source live",
		"no such file":                      "--ingest-source nowhere",
	} {
		d.run(2, want, slices.Concat([]string{"run", "--store-id", "7", "--api-base", "http://127.0.0.1:1"}, strings.Fields(args))...)
	}
	d.run(2, "feiqiu has no site yet", "run", "--api-base", "http://127.0.0.1:1")
	d.Want("select (select count(*) from etl.requests), (select count(*) from etl.sites where pipeline = 'feiqiu')", "0 | 0")
}

func TestAnUnreachableDatabaseGivesOneLineWithoutThePassword(t *testing.T) {
	t.Parallel()
	_, output := command(t, 1, "run", "--pg-dsn", "postgres://ann:hunter2@127.0.0.1:1/shop")
	want := `strata: cannot connect to the database "shop" on 127.0.0.1, port 1, as ann: connection refused. ` +
		"Check --pg-dsn, DATABASE_URL or the PG* variables\n"
	if output != want {
		t.Errorf("got %q", output)
	}
}

func TestARejectedTokenGivesOneMessageAndTheNextRunLoads(t *testing.T) {
	d := newDesk(t, pgtest.Empty)
	h, _, _ := smallHall()
	server := httptest.NewServer(h)
	defer server.Close()
	run := strings.Fields("run --json --store-id 7 --window-start 2026-03-01 --window-end 2026-03-04 --api-rate 0 --api-base " + server.URL)

	var result runResult
	if err := json.Unmarshal([]byte(d.run(1, "token", append(run, "--api-token", "expired")...)), &result); err != nil {
		t.Fatal(err)
	}
	if len(result.Problems) < 2 || result.Problems[0].Status != "FAIL" || result.Problems[1].Status != "SKIP" {
		t.Errorf("want one cause, and the rest skipped: %+v", result.Problems)
	}
	d.Want("select count(*) from meta.etl_cursor where task_code like 'ODS%'", "0")

	d.run(0, `"recorded_only"`, append(run, "--api-token", hall.DefaultToken, "--data-source", "online", "--fetch-root", d.dir)...)
	d.run(0, "dry_run", append(run, "--api-token", hall.DefaultToken, "--dry-run")...)
	d.Want("select count(*) from ods.settlement_records", "0")
	d.run(0, "succeeded", append(run, "--api-token", hall.DefaultToken)...)
	d.Want("select count(*) from dws.dws_finance_daily_summary where stat_date between '2026-03-01' and '2026-03-03'", "3")
}

func TestAMalformedFileIsNamedAndTheOthersLoad(t *testing.T) {
	d := newDesk(t, pgtest.New)
	h, opened, now := smallHall()
	if err := h.WriteRecordings(d.dir, 7, opened, now, hall.Bills, "assistant_accounts_master"); err != nil {
		t.Fatal(err)
	}
	bills, err := os.ReadFile(filepath.Join(d.dir, "settlement_records.json"))
	if err != nil {
		t.Fatal(err)
	}
	d.file("notes.json", "{}")
	const loaded = "select exists (select from dwd.dim_assistant), exists (select from dwd.dwd_settlement_head)"

	d.file("settlement_records.json", string(bills[:len(bills)-100]))
	d.run(1, "settlement_records.json: not valid JSON", "run", "--ingest-source", d.dir)
	d.Want(loaded, "t | f")

	d.file("settlement_records.json", string(bills))
	d.run(0, "match no entity: "+filepath.Join(d.dir, "notes.json"), "run", "--ingest-source", d.dir)
	d.Want(loaded, "t | t")
	d.run(0, "nothing changed", "run", "--ingest-source", d.dir)
	d.run(0, `"problems": []`, "run", "--ingest-source", d.dir, "--json")
	d.run(1, "are not of site 8", "run", "--ingest-source", d.dir, "--store-id", "8")

	const days = "select * from dws.dws_finance_daily_summary order by stat_date"
	before := d.Rows(days)
	d.Exec("update dws.dws_finance_daily_summary set net_cash = 0; delete from dwd.dwd_settlement_head")
	d.run(0, "succeeded", "rebuild")
	d.Want(days, before)
}

func TestCommandsWorkWhateverTheDefaultIsolationLevel(t *testing.T) {
	d := newDesk(t, pgtest.New)
	d.Exec("select etl.add_site(7, 'feiqiu')")
	d.Exec(`do $$ begin execute format('alter database %I set default_transaction_isolation = serializable', current_database()); end $$`)
	d.run(0, "dry run", "run", "--dry-run", "--tasks", "DWS_FINANCE_DAILY", "--window-start", "2026-03-01", "--window-end", "2026-03-02")
	d.run(0, "0 with a failure", "check")
}

func TestPsqlKeepsItsOwnArguments(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"psql -Atc x --pg-dsn d -f y": "psql --pg-dsn d -- -Atc x -f y",
		"--pg-name psql psql -- -l":   "--pg-name psql psql -- -l",
		"run --tasks psql":            "run --tasks psql",
	} {
		if got := strings.Join(shieldPsqlArgs(strings.Fields(line)), " "); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}
