package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"strata/sql/pg/pgtest"
)

var (
	captureSeed  = flag.Uint64("capture-seed", 1, "the first seed of TestCaptureEqualsRebuild")
	captureSeeds = flag.Uint64("capture-seeds", 1, "how many seeds TestCaptureEqualsRebuild tries")
	captureSteps = flag.Int("capture-steps", 80, "how many steps TestCaptureEqualsRebuild takes for each")
)

// The application has bills in partitions by site, and lines that take their day and site from their bill.
const marketTables = `
	create table bill (site_id bigint, bill_id int, at timestamptz, amount int, primary key (site_id, bill_id)) partition by list (site_id);
	create table bill_1 partition of bill for values in (1);
	create table bill_2 partition of bill for values in (2);
	create table bill_rest partition of bill default;
	create table line (bill_id int, item int, quantity int);
	create table dws.bills (site_id bigint, day date, total bigint);
	create table dws.lines (like dws.bills);
	create table dws.later (like dws.bills);
	create table dws.items (item int, total bigint);
	create sequence bill_ids`

// What each table must hold. The tasks cut their windows out of the same queries.
const (
	billsByDay = "select site_id, at::date as day, sum(amount) as total from public.bill where isfinite(at) group by 1, 2"
	linesByDay = `select site_id, at::date as day, sum(quantity) as total from public.line join public.bill using (bill_id)
		where isfinite(at) group by 1, 2`
	linesByItem = "select item, sum(quantity) as total from public.line group by 1"
)

func dailyTask(name, query, dependency string) string {
	return strings.NewReplacer("NAME", name, "QUERY", query, "DEPENDENCY", dependency).Replace(`
		create or replace procedure dws.build_NAME(p_site_id bigint, p_from date, p_to date) language plpgsql as $$
		begin
		  delete from dws.NAME where site_id = p_site_id and day >= p_from and day < p_to;
		  insert into dws.NAME select * from (QUERY) as q where site_id = p_site_id and day >= p_from and day < p_to;
		end $$;
		select etl.register_task('NAME', 'market', 'DWS', 'dws.build_NAME', 'dws.NAME', '{DEPENDENCY}', window_days => 1);`)
}

var marketFile = `
	select etl.register_pipeline('market', has_sites => true), etl.add_site(1, 'market'), etl.add_site(2, 'market');
	select etl.watch('public.bill', 'at');
	select etl.watch('public.line', key_column => 'item', parent => 'public.bill', parent_column => 'bill_id');
	create or replace procedure dws.build_items(p_site_id bigint, p_keys text[]) language plpgsql as $$
	begin
	  delete from dws.items where p_keys is null or item::text = any (p_keys);
	  insert into dws.items select * from (` + linesByItem + `) as q where p_keys is null or item::text = any (p_keys);
	end $$;
	select etl.register_pipeline('stock');
	select etl.register_task('ITEMS', 'stock', 'DWS', 'dws.build_items', 'dws.items', '{public.line}', grain => 'keys');` +
	dailyTask("bills", billsByDay, "public.bill") + dailyTask("lines", linesByDay, "public.line")

const (
	enqueueBoth  = "select etl.enqueue('market'), etl.enqueue('stock')"
	openRequests = "select count(*) from etl.requests where finished_at is null"
)

// In writes and alterations, #n stands for a random number from 1 to n, and #time for a time, now and then an odd one.
var marketWrites = []string{
	"insert into bill values (#3, nextval('bill_ids'), #time, #9), (#3, nextval('bill_ids'), #time, #9)",
	"with b as (insert into bill values (#3, nextval('bill_ids'), #time, #9) returning *) insert into line select bill_id, #5, #9 from b",
	"insert into bill_1 values (1, nextval('bill_ids'), #time, #9)",
	"update bill set amount = amount + 1 where bill_id % 7 = #7 - 1",
	"update bill set at = #time where bill_id % 9 = #9 - 1",
	"update bill set site_id = #3 where bill_id % 9 = #9 - 1",
	"merge into bill using (values (#9 - 1)) as s (n) on bill_id % 9 = n when matched then update set site_id = #3, at = #time",
	"delete from bill where bill_id % 19 = #19 - 1",
	"with b as (delete from bill where bill_id % 19 = #19 - 1 returning *) delete from line where bill_id in (select bill_id from b)",
	"insert into line values (#30, #5, #9)",
	"insert into line select #30, #5, n from generate_series(1, 150) as n",
	"update line set bill_id = #30, item = #5 where bill_id = #30",
	"update line set quantity = quantity + 1 where item = #5",
	"delete from line where bill_id = #30",
	"merge into line using (select #30 as id) as s on bill_id = id when matched then delete when not matched then insert values (id, #5, #9)",
}

// Each alteration is a list of transactions, which leaves the columns with the names that they had.
var marketAlterations = [][]string{
	{"truncate bill_#2"},
	{"truncate line"},
	{"vacuum full bill, line"},
	{"alter table bill alter amount type int using amount + 1"},
	{"alter table bill alter at type timestamp", "update bill set at = #time where bill_id = #30", "alter table bill alter at type timestamptz"},
	{"alter table line alter item type bigint", "insert into line values (#30, #5, #9)", "alter table line alter item type int"},
	{"alter table bill rename at to was_at; insert into bill values (#2, nextval('bill_ids'), #time, #9); alter table bill rename was_at to at"},
	{"alter table line drop item; insert into line values (#30, #9); alter table line add item int default #5;" +
		"alter table line rename quantity to was; alter table line add quantity int default #9; alter table line drop was"},
	{"alter table line disable trigger user", "insert into line values (#30, #5, #9)", "alter table line enable trigger user"},
	{"alter table bill_1 disable trigger user", "update bill_1 set at = #time where bill_id % 3 = 0", "alter table bill_1 enable trigger user"},
	{"alter table bill detach partition bill_2", "update bill_2 set at = #time where bill_id % 3 = 0", "alter table bill attach partition bill_2 for values in (2)"},
	{"drop table bill_2; create table bill_2 partition of bill for values in (2)", "insert into bill_2 values (2, nextval('bill_ids'), #time, #9)"},
	{"create table new_line as select * from line where item <> #5; drop table line cascade; alter table new_line rename to line"},
	{"create table if not exists more_lines () inherits (line)", "insert into more_lines values (#30, #5, #9)"},
	{"drop table if exists more_lines"},
}

// market is an application that does random things to its tables, while a worker keeps a warehouse of them.
type market struct {
	desk
	random       *rand.Rand
	app, replica session
	// slow has a transaction open if isOpen. It only inserts, so that no other write waits for it.
	slow     session
	isOpen   bool
	hasLater bool
	worker   workerProcess
	history  []string
}

// TestCaptureEqualsRebuild wants no write to fail, and each request to leave what a rebuild would.
func TestCaptureEqualsRebuild(t *testing.T) {
	t.Parallel()
	for seed := *captureSeed; seed < *captureSeed+*captureSeeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := openMarket(t, seed)
			for step := 1; step <= *captureSteps && !t.Failed(); step++ {
				m.step()
				if step%8 == 0 {
					m.compare()
				}
			}
			m.commitSlow()
			m.compare()
			m.Await("select count(*) from meta.etl_change", "0")
			if t.Failed() {
				t.Log("the last steps:\n" + strings.Join(m.history[max(0, len(m.history)-30):], "\n"))
			}
		})
	}
}

func openMarket(t *testing.T, seed uint64) *market {
	d := newDesk(t, pgtest.Engine)
	m := &market{desk: d, random: rand.New(rand.NewPCG(seed, 0))} //nolint:gosec // a seeded test
	m.app, m.slow, m.replica = d.connect(d.URL), d.connect(d.URL), d.connect(d.AdminURL)
	m.replica.do("set session_replication_role = replica")
	d.Exec(marketTables)
	d.procedures()
	for range 10 {
		m.do(m.app, marketWrites[1])
	}
	m.deploy()
	m.hire()
	return m
}

func (m *market) step() {
	switch n := m.random.IntN(100); {
	case n < 60:
		m.do(m.app, marketWrites[m.random.IntN(len(marketWrites))])
	case n < 68:
		m.do(m.replica, marketWrites[m.random.IntN(len(marketWrites))])
	case n < 76 && m.isOpen:
		m.commitSlow()
	case n < 76:
		m.isOpen = true
		m.do(m.slow, "begin isolation level "+[]string{"read committed", "repeatable read", "serializable"}[m.random.IntN(3)])
		m.do(m.slow, marketWrites[1])
	case n < 84:
		m.commitSlow()
		for _, transaction := range marketAlterations[m.random.IntN(len(marketAlterations))] {
			m.do(m.app, transaction)
		}
	case n < 94:
		m.do(m.app, enqueueBoth)
	case n < 96:
		m.do(m.app, "select etl.add_site(3, 'market')")
	case n < 98:
		m.hasLater = !m.hasLater
		m.deploy()
	default:
		m.do(m.app, enqueueBoth)
		m.kill()
	}
}

var placeholder = regexp.MustCompile(`#(time|\d+)`)

func (m *market) do(s session, statement string) {
	m.t.Helper()
	statement = placeholder.ReplaceAllStringFunc(statement, func(name string) string {
		if most, err := strconv.Atoi(name[1:]); err == nil {
			return strconv.Itoa(1 + m.random.IntN(most))
		}
		if m.random.IntN(10) == 0 {
			return []string{"null", "'infinity'"}[m.random.IntN(2)]
		}
		return fmt.Sprintf("'2026-03-%02d %02d:59Z'", 1+m.random.IntN(12), m.random.IntN(24))
	})
	m.history = append(m.history, statement)
	s.do(statement)
}

func (m *market) commitSlow() {
	if m.isOpen {
		m.isOpen = false
		m.do(m.slow, marketWrites[0])
		m.do(m.slow, "commit")
	}
}

// deploy adds or removes a task. It does not wait long to mend triggers, since a transaction may be open.
func (m *market) deploy() {
	m.history = append(m.history, "deploy")
	text := marketFile
	if m.hasLater {
		m.Exec("delete from dws.later")
		text += dailyTask("later", linesByDay, "public.line")
	} else {
		m.Await(openRequests, "0") // A task cannot be dropped before.
	}
	m.file("procedures/pipeline.sql", text)
	m.run(0, "", "deploy", "--pipelines", "none", "--dir", m.dir, "--wait", "3s")
}

func (m *market) hire() { m.worker = site{DB: m.DB, t: m.t}.spawn("--pg-dsn", m.URL) }

func (m *market) kill() {
	m.history = append(m.history, "kill")
	_ = m.worker.end(syscall.SIGKILL) // The error says that it was killed.

	// This spares the wait for its heartbeat.
	m.Exec("update meta.etl_worker set seen_at = '2000-01-01'; update river.river_job set attempted_at = '2000-01-01' where state = 'running'")
	m.hire()
}

func (m *market) compare() {
	const unnoticed = "select count(*) from etl.findings where kind = 'unwatched'"
	if m.Rows(unnoticed) != "0" {
		m.commitSlow() // It would keep the worker from mending the triggers.
	}
	m.history = append(m.history, "compare")
	m.Exec(enqueueBoth)
	m.Await(openRequests, "0")
	m.Want("select status, error from etl.requests order by request_id desc limit 2", "succeeded | NULL\nsucceeded | NULL")
	m.Want(unnoticed, "0")

	m.Want("table dws.items order by 1", m.Rows(linesByItem+" order by 1"))
	expected := map[string]string{"bills": billsByDay, "lines": linesByDay}
	if m.hasLater {
		expected["later"] = linesByDay
	}
	for table, query := range expected {
		m.Want("table dws."+table+" order by 1, 2", m.Rows("select * from ("+query+") as q where site_id in (select site_id from etl.sites) order by 1, 2"))
	}
}
