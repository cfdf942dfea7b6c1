package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/jackc/pgx/v5"
)

var _ = register("models", models)

// shapes are the queries that Strata keeps as models in the schema mart, and PostgreSQL as materialized views in peer.
var shapes = []struct{ name, query string }{
	{"daily", `
		select at::date as day, count(*) as orders, count(distinct customer_id) as customers, sum(total) as total
		from app.orders group by 1`},
	{"daily_median", `
		select at::date as day, percentile_cont(0.5) within group (order by total) as median from app.orders group by 1`},
	{"named_orders", `
		select o.id, o.at, o.total, o.customer_id, c.name, c.region
		from app.orders as o join app.customers as c on c.id = o.customer_id`},
	{"per_customer", `
		select customer_id, count(*) as orders, sum(total) as total, max(at) as last_at from app.orders group by 1`},
	{"daily_categories", `
		select o.at::date as day, p.category, sum(l.quantity) as quantity, sum(l.quantity * o.total) as weighted_total
		from app.orders as o join app.lines as l on l.order_id = o.id join app.products as p on p.id = l.product_id
		group by 1, 2`},
	{"running_totals", `
		select id, customer_id, sum(total) over (partition by customer_id order by at, id) as total from app.orders`},
}

const (
	shopDays      = 730
	changedOrders = 100
	timedCommits  = 15

	// The arguments are the seed, and the numbers of orders, days and customers. An order has two lines.
	shopTables = `
		select setseed(1.0 / (1 + %[1]d));
		create schema app;
		create schema peer;
		create table app.products as select id, 'category ' || id %% 20 as category from generate_series(1, 1000) as id;
		create table app.customers as
		select id, 'customer ' || id as name, 'region ' || id %% 12 as region from generate_series(1, %[4]d) as id;
		create table app.orders as
		select id, 1 + floor(random() * %[4]d)::integer as customer_id,
			timestamptz '2026-01-01 UTC' - (1 - (id - 1.0) / %[2]d) * %[3]d * interval '24 hours' as at,
			(random() * 200)::numeric(12, 2) as total
		from generate_series(1, %[2]d::bigint) as id;
		create table app.lines as
		select id, (id + 1) / 2 as order_id, 1 + floor(random() * 1000)::integer as product_id,
			1 + floor(random() * 5)::integer as quantity
		from generate_series(1, 2 * %[2]d::bigint) as id;
		alter table app.products add primary key (id);
		alter table app.customers add primary key (id);
		alter table app.orders add primary key (id);
		alter table app.lines add primary key (id);
		create index on app.orders (at);
		create index on app.orders (customer_id);
		create index on app.lines (order_id);
		create index on app.lines (product_id);
		analyze app.products, app.customers, app.orders, app.lines`

	copyIndexes = `do $$
		declare
			v_statement text;
		begin
			for v_statement in select replace(indexdef, ' mart.', ' peer.') from pg_indexes where schemaname = 'mart' loop
				execute v_statement;
			end loop;
		end $$`

	// The arguments are the days before the end in which the orders lie, a number that chooses them, and how many.
	changeOrders = `
		update app.orders set total = total + 1 where id in (
			select id from app.orders where at >= timestamptz '2026-01-01 UTC' - %d * interval '24 hours'
			order by hashint8extended(id, %d) limit %d)`

	// The sum of the rows' hashes is the same in any order, and counts duplicates.
	rowsChecksum = "(select row(count(*), sum(hashtextextended(r::text, 0)))::text from (%s) as r)"
)

// shop is a database with orders, and the models and materialized views of them.
type shop struct {
	*bench
	db      database
	changes int
}

// models times models beside refresh materialized view, which has the same queries and indexes in the same database.
func models(b *bench) error {
	short, err := shortHistory(b)
	if err != nil {
		return err
	}
	s, err := newShop(b, b.Orders, shopDays)
	if err != nil {
		return err
	}
	fill, err := s.run()
	if err != nil {
		return err
	}
	refresh, err := s.timeRefresh()
	if err != nil {
		return err
	}
	const peer = "refresh materialized view"
	b.reportSlower(fmt.Sprintf("First fill of %d models on %d orders, once", len(shapes), b.Orders),
		fill, peer, refresh, 1.5)

	recent, err := s.timeChanges(7)
	if err != nil {
		return err
	}
	b.reportFaster(fmt.Sprintf("%d changed orders of the last week", changedOrders), recent, peer, refresh, 20)
	b.reportSlower(fmt.Sprintf("The same, with %d days of history", shopDays), recent,
		fmt.Sprintf("%d days, with the same customers and orders a day", shopDays/10), short, 1.5)
	scattered, err := s.timeChanges(shopDays)
	if err != nil {
		return err
	}
	b.reportFaster(fmt.Sprintf("%d changed orders from all the history", changedOrders), scattered, peer, refresh, 20)

	if err := s.withWorker(s.timeCommits); err != nil {
		return err
	}
	if err := s.check(); err != nil {
		return err
	}
	all, err := s.timeChangeToAll()
	if err != nil {
		return err
	}
	b.reportSlower("A change to every order, once", all, peer, refresh, 2.5)
	return errors.Join(s.check(), s.withWorker(s.timeDailyWindow), b.drop(s.db))
}

// shortHistory times recent changes in a shop that has a tenth of the days.
func shortHistory(b *bench) (time.Duration, error) {
	s, err := newShop(b, max(1, b.Orders/10), shopDays/10)
	if err != nil {
		return 0, err
	}
	if _, err := s.run(); err != nil {
		return 0, err
	}
	if err := b.settle(s.db); err != nil {
		return 0, err
	}
	took, err := s.timeChanges(7)
	if err != nil {
		return 0, err
	}
	return took, errors.Join(s.check(), b.drop(s.db))
}

// newShop returns a shop whose models are declared, and still empty.
func newShop(b *bench, orders, days int) (*shop, error) {
	db, err := b.newWarehouse("none")
	if err != nil {
		return nil, err
	}
	if err := b.exec(db.url, fmt.Sprintf(shopTables, b.Seed, orders, days, max(1, b.Orders/10))); err != nil {
		return nil, err
	}
	var declarations string
	for _, shape := range shapes {
		declarations += fmt.Sprintf(`
			select etl.register_model('mart.%[1]s', %[2]s);
			create materialized view peer.%[1]s as %[3]s with no data;`, shape.name, literal(shape.query), shape.query)
	}
	if err := b.exec(db.url, declarations); err != nil {
		return nil, err
	}
	return &shop{bench: b, db: db}, b.settle(db)
}

func (s *shop) run() (time.Duration, error) {
	u, err := s.strata(s.db, "run")
	return u.wall, err
}

// timeRefresh gives the views the indexes that the models have, and refreshes one after the other.
func (s *shop) timeRefresh() (time.Duration, error) {
	if err := errors.Join(s.exec(s.db.url, copyIndexes), s.settle(s.db)); err != nil {
		return 0, err
	}
	var args []string
	for _, shape := range shapes {
		args = append(args, "-c", "refresh materialized view peer."+shape.name)
	}
	t := timings{}
	for range s.Runs {
		u, err := s.psql(s.db, args...)
		if err != nil {
			return 0, err
		}
		t.add("refresh", u.wall)
	}
	return t.median("refresh"), errors.Join(s.exec(s.db.url, "drop schema peer cascade"), s.settle())
}

// change changes some orders of the last days, and other ones each time.
func (s *shop) change(days int) error {
	s.changes++
	return s.exec(s.db.url, fmt.Sprintf(changeOrders, days, s.changes, changedOrders))
}

// timeChanges takes three times the usual samples, since each is short and so easily disturbed.
func (s *shop) timeChanges(days int) (time.Duration, error) {
	t := timings{}
	for range 3 * s.Runs {
		if err := s.change(days); err != nil {
			return 0, err
		}
		took, err := s.run()
		if err != nil {
			return 0, err
		}
		t.add("run", took)
	}
	return t.median("run"), nil
}

func (s *shop) timeChangeToAll() (time.Duration, error) {
	if err := errors.Join(s.exec(s.db.url, "update app.orders set total = total + 1"), s.settle(s.db)); err != nil {
		return 0, err
	}
	return s.run()
}

// check fails unless each model has the rows of its query.
func (s *shop) check() error {
	for _, shape := range shapes {
		var stored, wanted string
		sql := fmt.Sprintf("select "+rowsChecksum+", "+rowsChecksum, "table mart."+shape.name, shape.query)
		if err := s.scan(s.db.url, sql, &stored, &wanted); err != nil {
			return err
		} else if stored != wanted {
			return fmt.Errorf("mart.%s has the count and checksum %s, and its query %s", shape.name, stored, wanted)
		}
	}
	return nil
}

func (s *shop) withWorker(use func(*pgx.Conn) error) error {
	worker := s.command(s.Strata, "worker", "--pg-dsn", s.db.url)
	if err := worker.Start(); err != nil {
		return err
	}
	err := s.connect(s.db.url, use)
	_ = worker.Process.Signal(os.Interrupt) // A worker that ended early has already failed the timings.
	_ = worker.Wait()
	return err
}

// timeCommits adds an order at a time, and waits until each model has written its rows for it.
func (s *shop) timeCommits(conn *pgx.Conn) error {
	t := timings{}
	for i := range timedCommits {
		time.Sleep(time.Duration(i) * 200 * time.Millisecond / timedCommits) // to meet each part of the worker's round
		id := 2*s.Orders + 1 + i
		lastRun, err := s.lastRun(conn)
		if err != nil {
			return err
		}
		started := time.Now()
		if _, err := conn.Exec(s.ctx, `
			with new_order as (insert into app.orders values ($1, 1, '2025-12-31 12:00 UTC', 10))
			insert into app.lines values ($1, $1, 1, 1)`, id); err != nil {
			return err
		}
		if err := s.poll(conn, "select exists (select from mart.named_orders where id = $1)", id); err != nil {
			return err
		}
		t.add("one", time.Since(started))
		if err := s.awaitRuns(conn, lastRun, len(shapes)); err != nil {
			return err
		}
		t.add("all", time.Since(started))
	}
	one, all := t.median("one"), t.median("all")
	s.report("From a commit to the row in mart.named_orders, with a worker", duration(one), "under 1s", one < time.Second)
	s.report(fmt.Sprintf("The same, to the last of %d models", len(shapes)), duration(all), "under 1s", all < time.Second)
	return nil
}

// timeDailyWindow drops the other models, so that their windows do not compete with the daily aggregate's.
func (s *shop) timeDailyWindow(conn *pgx.Conn) error {
	for _, shape := range shapes[1:] {
		if _, err := conn.Exec(s.ctx, "select etl.drop_model($1)", "mart."+shape.name); err != nil {
			return err
		}
	}
	t := timings{}
	for range timedCommits {
		lastRun, err := s.lastRun(conn)
		if err != nil {
			return err
		}
		if err := errors.Join(s.change(7), s.awaitRuns(conn, lastRun, 1)); err != nil {
			return err
		}
		var took time.Duration
		const sql = "select max(finished_at - started_at) from etl.runs where run_id > $1"
		if err := conn.QueryRow(s.ctx, sql, lastRun).Scan(&took); err != nil {
			return err
		}
		t.add("window", took)
	}
	s.printRow(fmt.Sprintf("The daily aggregate's window in a worker, for %d orders of the last week", changedOrders),
		duration(t.median("window")), "", "", "")
	return nil
}

func (s *shop) lastRun(conn *pgx.Conn) (id int64, err error) {
	err = conn.QueryRow(s.ctx, "select max(run_id) from meta.etl_run").Scan(&id)
	return id, err
}

// awaitRuns waits until some tasks have succeeded since a run, and nothing is left to do.
func (s *shop) awaitRuns(conn *pgx.Conn, afterRun int64, tasks int) error {
	return s.poll(conn, `
		select count(distinct task_code) >= $2 and not exists (select from meta.etl_request_site)
		from meta.etl_run where run_id > $1 and status = 'SUCC'`, afterRun, tasks)
}

func (s *shop) poll(conn *pgx.Conn, condition string, args ...any) error {
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(10 * time.Millisecond) {
		var isMet bool
		if err := conn.QueryRow(s.ctx, condition, args...).Scan(&isMet); err != nil || isMet {
			return err
		}
	}
	return fmt.Errorf("the worker did not follow a change within a minute: %s", condition)
}
