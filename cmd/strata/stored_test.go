package main

import (
	"context"
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"strata/sql/deploy"
	"strata/sql/examples"
	"strata/sql/pg/pgtest"
)

var freeze = flag.Bool("freeze", false, "keep TestARestoredDumpResumesItsQueue's dump as this version's, in testdata/releases")

const lastRequest = "select status, error from etl.requests order by request_id desc limit 1"

// shell runs a pipeline with the server's programs and the database's $URL, and returns what it printed.
func (d desk) shell(line string, args ...string) string {
	d.t.Helper()
	shell := exec.CommandContext(d.t.Context(), "bash", append([]string{"-o", "pipefail", "-c", line, "bash"}, args...)...) //nolint:gosec // the test's own
	shell.Env = []string{"URL=" + d.URL, "PATH=" + d.Cluster.Bin + ":" + os.Getenv("PATH")}
	output, err := shell.CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s: %v\n%s", line, err, output)
	}
	return string(output)
}

func (d desk) restore(dump string) {
	d.t.Helper()
	restore := `pg_restore --single-transaction --dbname "$URL"`
	if d.Rows("select 'lz4' = any (enumvals) from pg_settings where name = 'default_toast_compression'") != "t" {
		restore = `pg_restore --file - | grep -v 'SET COMPRESSION lz4;$' | psql -X --single-transaction --set ON_ERROR_STOP=1 --file - "$URL"`
	}
	d.shell(`gzip -dc "$1" | `+restore, dump)
}

// resume lets a worker finish the request that a restored database was in the middle of.
func (s site) resume() {
	s.t.Helper()
	s.Want(lastRequest, "running | NULL")
	s.Exec("update meta.etl_worker set seen_at = '2000-01-01'; update river.river_job set attempted_at = '2000-01-01' where state = 'running'") // Spares the wait.
	s.spawn(s.flags...)
	s.Await("select count(*) from etl.requests where finished_at is null", "0")
	s.Want(lastRequest, "succeeded | NULL")
}

// importEvents adds days that need partitions of their own.
func (d desk) importEvents(line string) {
	d.t.Helper()
	d.run(0, "succeeded", "import", "behavior", d.file("events.csv", line))
}

func TestARestoredDumpResumesItsQueue(t *testing.T) {
	d := newDesk(t, pgtest.New)
	h, _, _ := smallHall()
	original := newSite(t, d.DB, h)
	d.Exec("select etl.unschedule('feiqiu'); update meta.etl_source set base_url = 'http://127.0.0.1:1'")
	d.Exec(examples.PayRules)
	original.strata(0, "run", "--store-id", "7", "--window-start", "2026-03-01", "--window-end", "2026-03-03")
	d.importEvents("1,2,3,buy,1511625600\n")

	// The dump is taken while a worker waits for bills.
	asked, askedOnce := context.WithTimeout(t.Context(), time.Minute)
	held, release := context.WithCancel(t.Context())
	slow := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		askedOnce()
		<-held.Done()
		h.ServeHTTP(w, r)
	}))
	t.Cleanup(slow.Close)
	d.Exec("select etl.enqueue('feiqiu', 7, window_start => '2026-03-03'::date, window_end => '2026-03-04'::date)")
	original.spawn(append(original.flags, "--api-base", slow.URL)...)
	<-asked.Done()
	d.Await("select count(*) > 0 from etl.runs where status = 'RUNNING'", "t")
	dump := filepath.Join(d.dir, "dump.gz")
	if *freeze {
		dump = "testdata/releases/" + deploy.Version + ".dump.gz"
	}
	d.shell(`pg_dump --format=custom --compress=0 "$URL" | gzip -n > "$1"`, dump)
	release()

	restored := desk{pgtest.Empty(t), t, d.dir}
	restored.restore(dump)
	restored.run(0, `"changed": false`, "deploy", "--json")
	newSite(t, restored.DB, h).resume()
	d.Await(lastRequest, "succeeded | NULL")
	restored.Want(contents, d.Rows(contents))
	restored.Want("select count(*) from dws.dws_finance_daily_summary where site_id = 7 and stat_date between '2026-03-01' and '2026-03-03'", "3")
	restored.Want("select has_function_privilege('public', 'etl.readable_sites()', 'execute') from etl.apply_rights()", "t")
	restored.Want("select count(*) from pg_matviews where not ispopulated", "0")
	restored.importEvents("1,2,3,buy,1611625600\n")
}

// TestEveryReleaseUpgrades deploys this version over a warehouse that each release left in the middle of a request.
func TestEveryReleaseUpgrades(t *testing.T) {
	t.Parallel()
	dumps, err := os.ReadDir("testdata/releases")
	if err != nil || len(dumps) == 0 {
		t.Fatalf("no release is kept: %v", err)
	}
	for _, dump := range dumps {
		t.Run(dump.Name(), func(t *testing.T) {
			d := newDesk(t, pgtest.Empty)
			t.Log("A migration that is edited in place fails here. If its version is not released yet, run: just freeze")
			d.restore("testdata/releases/" + dump.Name())

			// A query of the columns that the release had, for all that cannot be declared again.
			stored := d.Rows(`
				select string_agg(format('select %L, count(*), md5(string_agg(r::text, '''' order by r::text)) from (select %s from %1$s) as r',
					c.oid::regclass, (select string_agg(quote_ident(attname), ', ') from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped)),
					' union all ') || ' order by 1'
				from pg_class as c
				where relkind in ('r', 'p') and not relispartition and (relnamespace::regnamespace::text in ('ods', 'stg', 'dim', 'dwd', 'dws', 'dm', 'ads')
					or relname in ('etl_site', 'etl_cursor', 'etl_fetch', 'etl_key_list', 'etl_request', 'etl_run'))`)
			before := d.Rows(stored)
			if empty := strings.Count(before, "|0|"); empty > strings.Count(before, "\n")/2 {
				t.Fatalf("the dump has too little data:\n%s", before)
			}
			d.run(0, "", "deploy")
			d.Want(stored, before)

			h, _, _ := smallHall()
			newSite(t, d.DB, h).resume()
			d.importEvents("1,2,3,buy,1611625600\n")
		})
	}
}

func TestAnUpgradeKeepsWhatUsersBuiltOnTablesThatBecomeViews(t *testing.T) {
	d := newDesk(t, pgtest.Empty)
	d.restore("testdata/releases/0.1.0.dump.gz")
	const program = "select program from meta.etl_release order by release_id limit 1"
	deployedBy := d.Rows(program)
	d.Exec(`
		create view public.bills with (security_barrier) as select site_id, payload -> 'settleList' ->> 'id' as id from ods.settlement_records;
		create view public.items as select item_id, buy_count from dws.dws_item_daily;
		grant select (item_id) on dws.dws_item_daily to public;
		grant select (payload) on ods.settlement_records to public;
		create index by_nickname on ods.member_profiles ((payload ->> 'nickname'));
		create materialized view public.frozen_items as table dws.dws_item_daily;
		alter procedure dws.build_order_summary set work_mem = '1MB'`)

	// What can be known beforehand is refused with nothing changed.
	d.run(1, "dws.build_order_summary(bigint,date,date) has drifted", "deploy")
	d.run(1, "index ods.by_nickname", "deploy", "--overwrite-drift")
	d.Want(program, deployedBy)
	d.Want("select relkind from pg_class where oid = 'ods.assistant_accounts_master'::regclass", "r")

	d.Exec("drop index ods.by_nickname")
	d.run(1, "materialized view public.frozen_items", "deploy", "--overwrite-drift")
	d.run(1, "stopped half way", "run")
	d.Exec("drop materialized view public.frozen_items")
	d.run(0, "", "deploy", "--overwrite-drift")
	d.Want(program, deployedBy)
	d.run(0, "", "deploy", "--rollback")

	h, _, _ := smallHall()
	h.Advance(96 * time.Hour)
	s := newSite(t, d.DB, h)
	s.resume()
	s.strata(0, "run", "--store-id", "7", "--window-start", "2026-03-04", "--window-end", "2026-03-08")
	d.importEvents("1,77,3,buy,1611625600\n")
	d.Want("select buy_count, has_column_privilege('public', 'dws.dws_item_daily', 'item_id', 'select') from public.items where item_id = 77", "1 | t")
	d.Want("select count(*) from etl.versions where drift", "0")
	d.Want(`select (select count(id) from public.bills) = count(*), count(template_id) > 0 from ods._rows_settlement_records where not is_delete`, "t | t")
	d.Want(`select reloptions, has_column_privilege('public', 'ods.settlement_records', 'payload', 'select'),
			has_any_column_privilege('public', 'ods._rows_settlement_records', 'select') from pg_class where oid = 'public.bills'::regclass`,
		"{security_barrier=true} | t | f")
}

func TestAnUpgradeKeepsWhatUsersRegistered(t *testing.T) {
	d := newDesk(t, pgtest.Empty)
	d.restore("testdata/releases/0.2.0.dump.gz")
	d.Exec(`
		create materialized view public.days as select count(*) from dws.dws_finance_daily_summary;
		select dws.register_materialized_view('public.days', '{DWS_FINANCE_DAILY}');
		select dws.register_display_score('MINE', 'MINE', 'dws.dws_member_winback_index');
		create view public.masked as select meta.mask_phones('call 13800130001');
		insert into dws.dws_member_consumption_carried
		select 7, -1, dws.carry_boundary(dws.as_of_day(7)), null, null, 1, 1;
		insert into meta.feiqiu_rewrite values (7, 'DWS_MEMBER_VISIT', '2020-01-01')`)
	d.run(0, "", "deploy", "--restate-from", "none")

	h, _, _ := smallHall()
	newSite(t, d.DB, h).resume()
	d.Want("select count(*) from dws.dws_member_consumption_carried where member_id = -1", "0")
	d.Want("table public.days", d.Rows("select count(*) from dws.dws_finance_daily_summary"))
	d.Want("select count(*) from dws.v_index_defaults where index_type = 'MINE'", "5")
	d.Want("table public.masked", "call 138****0001")
	d.Want("select count(*) from etl.versions where drift", "0")
}
