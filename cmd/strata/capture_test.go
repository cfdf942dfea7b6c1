package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/sql/pg/pgtest"
)

const ordersTable = "create table public.orders (order_id int primary key, day date, amount int)"

// ordersPipeline sums the orders by day. It is declared by hand, after ordersTable.
const ordersPipeline = `
	create table dws.daily (day date primary key, amount int);
	create procedure dws.build_daily(p_site_id bigint, p_from date, p_to date) language plpgsql as $$
	begin
	  delete from dws.daily where day >= p_from and day < p_to;
	  insert into dws.daily select day, sum(amount) from public.orders where day >= p_from and day < p_to group by day;
	end $$;
	select etl.register_pipeline('shop');
	select etl.watch('public.orders', 'day');
	select etl.register_task('DAILY', 'shop', 'DWS', 'dws.build_daily', 'dws.daily', '{public.orders}', window_days => 1)`

const shopState = "select state from etl.status where pipeline = 'shop'"

// session is a connection of its own, such as an application's.
type session struct {
	*pgx.Conn
	t *testing.T
}

func (d desk) connect(url string) session {
	d.t.Helper()
	conn, err := pgx.Connect(d.t.Context(), url)
	if err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return session{conn, d.t}
}

func (s session) do(statements ...string) {
	s.t.Helper()
	for _, statement := range statements {
		if _, err := s.Exec(s.t.Context(), statement); err != nil {
			s.t.Fatalf("%s: %v", statement, err)
		}
	}
}

// stranger returns a session in a new role that has no right on Strata, and the role's name.
func (d desk) stranger() (session, string) {
	d.t.Helper()
	role := "app_" + strings.ToLower(rand.Text())
	s := d.connect(d.AdminURL)
	s.do("create role "+role, "grant create on schema public to "+role, "set session authorization "+role)
	return s, role
}

// wantDaily runs the shop, and wants its sums to be those of the orders.
func (d desk) wantDaily() {
	d.t.Helper()
	d.run(0, "", "run", "--pipeline", "shop")
	d.Want("select day, amount from dws.daily order by 1", d.Rows("select day, sum(amount) from orders group by 1 order by 1"))
}

// keepWriting repeats a statement, whose $1 counts up, until stop is called. That gives how often it ran.
func (s session) keepWriting(statement string) (stop func() int) {
	var stopping atomic.Bool
	var writer sync.WaitGroup
	count := 0
	writer.Go(func() {
		for ; !stopping.Load(); time.Sleep(5 * time.Millisecond) {
			if _, err := s.Exec(context.Background(), statement, count); err != nil {
				s.t.Errorf("%s: %v", statement, err)
				return
			}
			count++
		}
	})
	stop = func() int {
		stopping.Store(true)
		writer.Wait()
		return count
	}
	s.t.Cleanup(func() { stop() })
	return stop
}

func TestAnyWriterOfAWatchedTableSucceedsAndIsSeen(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.Exec(ordersTable + ";" + ordersPipeline + "; grant all on orders to public")
	first, _ := d.stranger()
	second, _ := d.stranger()

	// Two writers overlap with each other, and with a run that reads the log.
	for i, level := range []string{"read committed", "repeatable read", "serializable"} {
		insert := "insert into orders values (%d, date '2026-03-01' + %[1]d, 1)"
		first.do("begin isolation level "+level, fmt.Sprintf(insert, 3*i))
		second.do("begin isolation level "+level, fmt.Sprintf(insert, 3*i+1))
		d.Exec("call etl.run_stale('shop')")
		first.do(fmt.Sprintf(insert, 3*i+2), "commit")
		second.do("commit")
	}
	_, err := first.PgConn().CopyFrom(t.Context(), strings.NewReader("20\t2026-04-01\t5\n21\t2026-04-02\t6\n"), "copy orders from stdin")
	if err != nil {
		t.Fatal(err)
	}
	d.connect(d.AdminURL).do("set session_replication_role = replica", "insert into orders values (22, '2026-04-03', 7)")

	d.Want("select count(*) from meta.etl_change where table_name = 'public.orders' and rows is null", "0")
	d.wantDaily()
	d.Want("select count(*) from dws.daily", "12")
	d.Want(shopState, "fresh")

	// Moving the rows to another file changes none.
	d.Exec("vacuum full orders")
	d.Exec("cluster orders using orders_pkey")
	d.Want(shopState, "fresh")
}

func TestAPartitionThatCameLaterIsSeenToBeTruncated(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.Exec("create table orders (day date, amount int) partition by list (day);" + ordersPipeline)
	d.Exec("create table later partition of orders default; insert into later values ('2026-03-01', 1)")
	d.wantDaily()
	d.Exec("truncate later")
	d.Want(shopState, "stale")
	d.wantDaily()
}

func TestTheMessagesGiveATablesOwnerTheStatementsToRun(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	owner, _ := d.stranger()
	owner.do(ordersTable, "insert into orders values (1, '2026-03-01', 1)")

	_, err := d.Pool.Exec(t.Context(), ordersPipeline)
	owner.obey(fmt.Sprint(err))
	d.Exec(ordersPipeline)
	owner.do("insert into orders values (2, '2026-03-02', 1)")
	d.wantDaily()
	d.Want(shopState, "stale")

	d.connect(d.AdminURL).do("set session_replication_role = replica", "insert into orders values (3, '2026-03-03', 1)")
	owner.obey(d.Rows(unwatchedAdvice))
	d.wantDaily()
	d.Want(shopState, "fresh")

	d.Exec("select etl.unwatch('public.orders')")
	d.Want("select count(*) from pg_trigger where tgrelid = 'orders'::regclass", "0")
}

// obey runs the statements that a message has for a table's owner.
func (s session) obey(message string) {
	s.t.Helper()
	statements := regexp.MustCompile(`its owner run: (.*;)`).FindStringSubmatch(message)
	if statements == nil {
		s.t.Fatalf("no statement in %q", message)
	}
	s.do(statements[1])
}

const unwatchedAdvice = "select advice from etl.findings where kind = 'unwatched'"

func TestWhatMayNotBeReadIsNotTakenForEmpty(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	owner, _ := d.stranger()
	owner.do("create table orders (day date, amount int) partition by list (day)", "grant select, trigger on orders to public")
	d.Exec(ordersPipeline)
	owner.obey(d.Rows(unwatchedAdvice))
	attach := func(day int, then string) {
		owner.do(fmt.Sprintf(`create table part_%d as select date '2026-03-0%[1]d' as day, 1 as amount;
			alter table orders attach partition part_%[1]d for values in ('2026-03-0%[1]d');`, day) + then)
	}

	// A part is read through its table, and only its own day is built.
	attach(1, "")
	d.wantDaily()
	attach(2, "grant select on part_2 to public; alter table part_2 enable row level security")
	d.wantDaily()
	d.Want("select count(*) from etl.runs where task_code = 'DAILY' and window_start = '2026-03-01 00:00Z'", "1")

	// The log is read while the table may not be.
	for i, hide := range []string{
		"revoke select on orders from public; grant select (amount) on orders to public",
		"alter table orders enable row level security",
	} {
		owner.do(hide)
		attach(3+i, "truncate part_1")
		d.Exec("select meta.review_watch('public.orders'), meta.read_log('public.orders', 'background')")
		owner.obey(d.Rows(unwatchedAdvice))
		d.wantDaily()
		d.Want(shopState, "fresh")
	}
	d.Want("select count(*) from dws.daily", "3")
}

func TestTheMessagesCoverAnotherRolesPartitions(t *testing.T) {
	for name, declaration := range map[string]string{
		"watch": "select etl.watch('public.orders', 'day')",
		"model": "select etl.register_model('dws.total', 'select sum(amount) as amount from public.orders', 'shop')",
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, pgtest.Engine)
			owner, _ := d.stranger()
			owner.do(`create table orders (day date, amount int) partition by list (day);
				create table rest partition of orders default partition by list (amount);
				create table leaf partition of rest default;
				insert into orders values ('2026-03-02', 1);
				grant select, trigger on orders to public`)
			d.Exec("select etl.register_pipeline('shop')")
			if _, err := d.Pool.Exec(t.Context(), declaration); name == "watch" {
				owner.obey(fmt.Sprint(err))
				d.Exec(ordersPipeline)
			} else {
				d.run(0, "", "run", "--pipeline", "shop")
				owner.obey(d.Rows(unwatchedAdvice))
			}
			d.run(0, "", "run", "--pipeline", "shop")
			owner.obey(d.Rows(unwatchedAdvice))
			d.run(0, "", "run", "--pipeline", "shop")
			d.Want(shopState, "fresh")
			owner.do("insert into leaf values ('2026-03-01', 1)")
			d.Want(shopState, "stale")
		})
	}
}

func TestAClosedSchemaLeavesOtherWatchesAlone(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	admin := d.connect(d.AdminURL)
	admin.do("create schema app; create table app.log (day date); grant usage on schema app to public; grant all on app.log to public")
	d.Exec(ordersTable + ";" + ordersPipeline + "; select etl.watch('app.log', 'day')")
	admin.do("revoke usage on schema app from public; alter table orders disable trigger all")
	d.Exec("call meta.tend_watches(true)")
	d.Want("select table_name from meta.watch_faults()", "app.log")
}

func TestAWriterWithAnOldSnapshotIsSeenByWhatIsDeclaredMeanwhile(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.Exec(ordersTable)
	app := d.connect(d.URL)
	const snapshot = "begin isolation level repeatable read; select 1"

	app.do(snapshot)
	d.Exec(ordersPipeline)
	d.Exec("call etl.run_stale('shop')")
	app.do("insert into orders values (1, '2026-03-01', 1)", "commit")
	d.wantDaily()

	app.do(snapshot, "insert into orders values (2, '2026-03-02', 1)")
	d.Exec(`
		create table dws.days (site_id bigint, day date);
		create procedure dws.build_days(p_site_id bigint, p_from date, p_to date) language sql as $$
		  delete from dws.days where site_id = p_site_id and day >= p_from and day < p_to;
		  insert into dws.days select p_site_id, day from public.orders where day >= p_from and day < p_to $$;
		select etl.register_pipeline('chain', has_sites => true), etl.add_site(1, 'chain');
		select etl.register_task('DAYS', 'chain', 'DWS', 'dws.build_days', 'dws.days', '{public.orders}', window_days => 1);
		select etl.add_site(2, 'chain')`)
	d.Exec("call etl.run_stale('chain')")
	app.do("insert into orders values (3, '2026-03-03', 1)", "commit")
	d.run(0, "", "run", "--pipeline", "chain")
	d.Want("select site_id, count(*) from dws.days group by 1 order by 1", "1 | 3\n2 | 3")

	// The declarer's own snapshot is old.
	app.do(snapshot)
	d.Exec("insert into orders values (4, '2026-03-04', 1)")
	d.Exec("call etl.run_stale('chain')")
	app.do("select etl.add_site(3, 'chain')", "commit")
	d.run(0, "", "run", "--pipeline", "chain")
	d.Want("select count(*) from dws.days where site_id = 3", "4")
}

func TestADeployIsAGuestOnAWatchedTable(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.Exec(ordersTable)
	folder := d.procedures()
	deploy := func(text string) {
		d.file("procedures/pipeline.sql", text)
		d.run(0, "", "deploy", "--pipelines", "none", "--dir", folder)
	}
	const triggers = "select count(*) > 0 from pg_trigger where tgrelid = 'orders'::regclass"

	// While it waits for an open transaction, no other writer waits for half a second.
	open, busy := d.connect(d.URL), d.connect(d.URL)
	open.do("begin", "insert into orders values (-1, '2026-03-01', 1)")
	busy.do("set lock_timeout = '500ms'")
	stop := busy.keepWriting("insert into orders values ($1, '2026-03-02', 1)")
	var deploying sync.WaitGroup
	deploying.Go(func() { deploy(ordersFile) })
	d.Await("select count(*) from meta.etl_watch where table_name = 'public.orders' and tried_at > '-infinity'", "1")
	d.Want(triggers, "f")
	open.do("commit")
	deploying.Wait()
	stop()
	d.Want(triggers, "t")
	d.wantDaily()

	// One that changes no watch needs no lock on the table.
	open.do("begin", "lock table orders in access exclusive mode")
	deploy(strings.Replace(ordersFile, "sum(amount)", "sum(amount + 0)", 1))
	open.do("commit")

	deploy("select etl.register_pipeline('shop');")
	d.Want(triggers, "f")
}

func TestTheWaitsForATablesPartitionsDoNotAddUp(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	stranger, _ := d.stranger()
	for table, owner := range map[string]session{"ours": d.connect(d.URL), "theirs": stranger} {
		owner.do("create table " + table + " (n int) partition by list (n); grant select, trigger on " + table + " to public")
		var writers []session
		for n := range 5 {
			owner.do(fmt.Sprintf("create table %s_%d partition of %[1]s for values in (%[2]d); grant trigger on %[1]s_%[2]d to public", table, n))
			writers = append(writers, d.connect(d.AdminURL))
		}

		// Each writer ends within 0.2 s of the one before. A try that outlasts them all has held up the table too long.
		for _, call := range []string{"watch", "unwatch"} {
			var ending sync.WaitGroup
			for n, writer := range writers {
				writer.do("begin", fmt.Sprintf("insert into %s_%d values (%[2]d)", table, n))
			}
			for n, writer := range writers {
				ending.Go(func() { writer.do(fmt.Sprintf("select pg_sleep(0.15 * %d); commit", n+1)) })
			}
			busy := d.connect(d.AdminURL)
			busy.do("set lock_timeout = '450ms'")
			stop := busy.keepWriting("insert into " + table + " values ($1::int * 0)")
			d.Exec(fmt.Sprintf("select etl.%s('public.%s')", call, table))
			ending.Wait()
			stop()
			d.Want("select (count(*) > 0)::text from pg_trigger where tgrelid = '"+table+"_4'::regclass", fmt.Sprint(call == "watch"))
		}
	}
}

// ordersFile is ordersPipeline as a file of procedures.
var ordersFile = strings.NewReplacer("create table dws.daily (day date primary key, amount int);", "",
	"create procedure", "create or replace procedure").Replace(ordersPipeline)

// procedures makes the desk's folder a pipeline with the table dws.daily, and returns it.
func (d desk) procedures() string {
	d.t.Helper()
	d.shell(`mkdir "$1/procedures"`, d.dir)
	d.Exec("create table dws.daily (day date primary key, amount int)")
	return d.dir
}

func TestASubscriptionsRowsAreSeen(t *testing.T) {
	d := newDesk(t, pgtest.Private)
	d.connect(d.AdminURL).do("alter system set wal_level = logical")
	d.Restart()
	if _, err := d.Cluster.Database(t.Context(), "shop"); err != nil {
		t.Fatal(err)
	}
	source := d.connect(d.Cluster.AdminURL("shop"))
	source.do(ordersTable, "insert into orders values (1, '2026-03-01', 1), (2, '2026-03-02', 2)",
		"create publication for_strata for table orders",
		// A subscription to its own server cannot make the slot.
		"select pg_create_logical_replication_slot('from_shop', 'pgoutput')")
	d.Exec(ordersTable + ";" + ordersPipeline)
	d.wantDaily()

	config := source.Config()
	address := url.Values{"host": {config.Host}, "port": {fmt.Sprint(config.Port)}, "user": {config.User}}
	d.connect(d.AdminURL).do("create subscription from_shop connection 'postgres:///shop?" + address.Encode() +
		"' publication for_strata with (create_slot = false)")
	for _, step := range []struct{ write, total string }{
		{"select", "3"},
		{"insert into orders values (3, '2026-03-03', 4); update orders set day = '2026-03-04' where order_id = 1; delete from orders where order_id = 2", "5"},
		{"truncate orders", "NULL"},
	} {
		source.do(step.write)
		d.Await("select sum(amount) from orders", step.total)
		d.Want(shopState, "stale")
		d.wantDaily()
		d.Want(shopState, "fresh")
	}
}

func TestASubscriberFollowsAKeylessModelWithJSON(t *testing.T) {
	d := newDesk(t, pgtest.Private)
	d.connect(d.AdminURL).do("alter system set wal_level = logical")
	d.Restart()
	if _, err := d.Cluster.Database(t.Context(), "copy"); err != nil {
		t.Fatal(err)
	}
	d.Exec(ordersTable + `; insert into orders values (1, '2026-03-01', 1), (2, '2026-03-02', 2);
		select etl.register_model('public.lists', 'select day, json_agg(amount) as amounts from orders group by 1')`)
	admin := d.connect(d.AdminURL)
	admin.do("create publication everything for table lists", "select pg_create_logical_replication_slot('to_copy', 'pgoutput')")
	config := admin.Config()
	address := url.Values{"host": {config.Host}, "port": {fmt.Sprint(config.Port)}, "user": {config.User}}
	pool, err := pgxpool.New(t.Context(), d.Cluster.AdminURL("copy"))
	if err != nil {
		t.Fatal(err)
	}
	defer pool.Close()
	subscriber := *d.DB
	subscriber.Pool = pool
	subscriber.Exec("create table lists (day date, amounts json)")
	subscriber.Exec("create subscription to_copy connection 'postgres:///" + config.Database + "?" + address.Encode() +
		"' publication everything with (create_slot = false)")

	for _, step := range []struct{ write, command, want string }{
		{"select", "run", "[1] [2]"},
		{"update orders set amount = 5 where order_id = 1", "run", "[5] [2]"},
		{"delete from orders where order_id = 2", "rebuild", "[5]"},
	} {
		d.Exec(step.write)
		d.run(0, "", step.command, "--pipeline", "models")
		subscriber.Await("select string_agg(amounts::text, ' ' order by day) from lists", step.want)
	}
}

func TestAnUpgradeKeepsWatchesAndFailsNoWrite(t *testing.T) {
	d := newDesk(t, pgtest.Empty)
	d.restore("testdata/releases/0.2.0.dump.gz")
	d.Exec(ordersTable + ";" + ordersPipeline)
	d.Exec("insert into orders values (-1, '2026-02-01', 1), (-2, '2026-02-02', 1); call etl.run_stale('shop')")
	d.Exec("update orders set amount = 2 where order_id = -1")

	// Every twentieth row starts a day, so that the loss of any stretch of writes shows.
	stop := d.connect(d.URL).keepWriting("insert into orders values ($1, date '2026-03-01' + $1::int / 20, 1)")
	d.run(0, "", "deploy", "--restate-from", "none")
	if stop() < 20 {
		t.Error("the writer was held up")
	}
	d.Want("select count(*) from pg_trigger where tgrelid = 'orders'::regclass and tgfoid::regproc::text !~ '^strata_capture.log_'", "0")
	d.Exec("insert into orders values (-3, '2026-02-03', 1)")
	d.wantDaily()
	d.Want(shopState, "fresh")
	d.Want("select count(*) from etl.runs where task_code = 'DAILY' and window_start = '2026-02-02 00:00Z'", "1")
}

func TestAWorkerMakesBulkWritesToANewPartitionCheap(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.Exec(`create table orders (id int, day date, amount int, primary key (id, day)) partition by range (id);` +
		ordersPipeline + "; create table later partition of orders default")
	d.Exec("call meta.tend_watches(false)")
	d.wantDaily()

	const logged = "select count(*) from meta.etl_change where table_name = 'public.orders'"
	d.Exec("insert into orders select n, '2026-03-01', 1 from generate_series(1, 5) as n")
	d.Want(logged, "1")
	d.connect(d.AdminURL).do("set session_replication_role = replica", "insert into orders values (6, '2026-03-02', 1)")
	d.Want(logged, "2")
	d.wantDaily()

	// With no key it could get a foreign partition, so it goes back to row triggers.
	d.Exec("alter table orders drop constraint orders_pkey")
	d.Exec("call meta.tend_watches(true)")
	d.Exec("insert into orders values (7, '2026-03-03', 1)")
	d.wantDaily()
	d.Want("select count(*) from pg_trigger where tgrelid = 'orders'::regclass and tgnewtable is not null", "0")
	d.Want(shopState, "fresh")
}
