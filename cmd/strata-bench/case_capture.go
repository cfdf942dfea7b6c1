package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

var _ = register("capture", capture)

// watchedTable is a way to watch a table. Its twin, which is the same but for the watch, is what it is timed beside.
type watchedTable struct {
	name           string
	readers, sites int
	// watchArguments follow the table and its time column.
	watchArguments string
	isPartitioned  bool
}

const (
	captureColumns = `(id bigint, site_id bigint not null, ordered_at timestamptz not null,
		item integer not null, amount numeric not null, primary key (id, site_id))`
	captureReaders = `
		create procedure dws.nothing(p_site_id bigint, p_from date, p_to date) language plpgsql as $$ begin end $$;
		select etl.register_pipeline('bench', has_sites => true), etl.watch('public.watched', 'ordered_at' %s);
		select etl.add_site(n, 'bench') from generate_series(1, %d) as n;
		select etl.register_task('READER_' || n, 'bench', 'DWS', 'dws.nothing', depends_on => '{public.watched}')
		from generate_series(1, %d) as n`

	// $1 is a row's id, and $2 its site.
	insertOne = "insert into %s values ($1, $2, now(), $1::bigint %% 1000, 9.5)"
	updateOne = "update %s set amount = amount + 1 where id = $1 and site_id = $2"
	// $1 is the number of rows, and $2 that of the sites.
	insertMany = `insert into %s
		select n, 1 + n %% $2, now() - ($1 - n) * interval '1 s', n %% 1000, 9.5 from generate_series(1, $1::bigint) as n`
	updateAll = "update %s set amount = amount + 1"

	writers = 2
)

// capture times an application's writes to a watched table, while a resident worker reads the log.
func capture(b *bench) error {
	for _, table := range []watchedTable{
		{name: "one reader", readers: 1, sites: 1},
		{name: "50 readers and 300 sites", readers: 50, sites: 300},
		{name: "with a key_column", readers: 1, sites: 1, watchArguments: ", key_column => 'item'"},
		{name: "in 4 partitions", readers: 1, sites: 4, isPartitioned: true},
	} {
		if err := table.measure(b); err != nil {
			return fmt.Errorf("%s: %w", table.name, err)
		}
	}
	return nil
}

func (w watchedTable) measure(b *bench) error {
	db, err := b.newWarehouse("none")
	if err != nil {
		return err
	}
	if err := b.exec(db.url, w.setup()); err != nil {
		return err
	}
	worker := b.command(b.Strata, "worker", "--pg-dsn", db.url)
	if err := worker.Start(); err != nil {
		return err
	}
	err = w.timeWrites(b, db)
	_ = worker.Process.Signal(os.Interrupt) // It may have ended already.
	_ = worker.Wait()
	if err == nil && w.readers > 1 {
		err = w.timeStatus(b, db)
	}
	return errors.Join(err, b.drop(db))
}

func (w watchedTable) setup() string {
	var sql strings.Builder
	for _, table := range []string{"watched", "plain"} {
		if !w.isPartitioned {
			fmt.Fprintf(&sql, "create table %s %s;", table, captureColumns)
			continue
		}
		fmt.Fprintf(&sql, "create table %s %s partition by list (site_id);", table, captureColumns)
		for site := 1; site <= w.sites; site++ {
			fmt.Fprintf(&sql, "create table %[1]s_%[2]d partition of %[1]s for values in (%[2]d);", table, site)
		}
	}
	return sql.String() + fmt.Sprintf(captureReaders, w.watchArguments, w.sites, w.readers)
}

// singleWrite is a statement that changes one row.
type singleWrite struct {
	name, statement string
	mode            pgx.QueryExecMode
	// runsBefore is how many runs have inserted rows before its first.
	runsBefore int
	target     float64
}

// singleWrites are sent as text, as pgbench does. A prepared statement costs less, so the trigger's share of it is larger.
func singleWrites(b *bench) []singleWrite {
	return []singleWrite{
		{"single-row inserts", insertOne, pgx.QueryExecModeSimpleProtocol, 0, 0.7},
		{"single-row updates", updateOne, pgx.QueryExecModeSimpleProtocol, 0, 0.7},
		{"prepared inserts", insertOne, pgx.QueryExecModeCacheStatement, b.Runs, 0},
		{"prepared updates", updateOne, pgx.QueryExecModeCacheStatement, b.Runs, 0},
	}
}

func (w watchedTable) timeWrites(b *bench, db database) error {
	t := timings{}
	for _, kind := range singleWrites(b) {
		for run := range b.Runs {
			for _, table := range []string{"plain", "watched"} {
				took, err := w.writeSingly(b, db, kind, table, run)
				if err != nil {
					return err
				}
				t.add(kind.name+table, took)
			}
		}
		b.reportFaster(fmt.Sprintf("%d %s, %s", b.Writes, kind.name, w.name),
			t.median(kind.name+"watched"), "unwatched", t.median(kind.name+"plain"), kind.target)
	}
	rows := 20 * b.Writes
	for range b.Runs {
		for _, table := range []string{"plain", "watched"} {
			inserting, updating, err := w.writeInBulk(b, db, table, rows)
			if err != nil {
				return err
			}
			t.add("insert"+table, inserting)
			t.add("update"+table, updating)
		}
	}
	b.reportSlower(fmt.Sprintf("An insert of %d rows, %s", rows, w.name), t.median("insertwatched"), "unwatched", t.median("insertplain"), 2)
	b.reportSlower(fmt.Sprintf("An update of them all, %s", w.name), t.median("updatewatched"), "unwatched", t.median("updateplain"), 0)
	return nil
}

// writeSingly has the writers run a statement for each of b.Writes ids, each time in a transaction of its own.
func (w watchedTable) writeSingly(b *bench, db database, kind singleWrite, table string, run int) (time.Duration, error) {
	statement, idsBefore := fmt.Sprintf(kind.statement, table), (kind.runsBefore+run)*b.Writes
	var group sync.WaitGroup
	errs := make([]error, writers)
	started := time.Now()
	for writer := range writers {
		group.Go(func() {
			errs[writer] = b.connect(db.url, func(conn *pgx.Conn) error {
				_, err := conn.Exec(b.ctx, "set synchronous_commit = off")
				for id := 1 + writer; id <= b.Writes && err == nil; id += writers {
					_, err = conn.Exec(b.ctx, statement, kind.mode, idsBefore+id, 1+(idsBefore+id)%w.sites)
				}
				return err
			})
		})
	}
	group.Wait()
	return time.Since(started), errors.Join(errs...)
}

// writeInBulk times one insert into an empty table and one update of those rows, and takes them back.
func (w watchedTable) writeInBulk(b *bench, db database, table string, rows int) (inserting, updating time.Duration, err error) {
	err = b.connect(db.url, func(conn *pgx.Conn) error {
		if _, err := conn.Exec(b.ctx, "begin; truncate "+table); err != nil {
			return err
		}
		started := time.Now()
		if _, err := conn.Exec(b.ctx, fmt.Sprintf(insertMany, table), rows, w.sites); err != nil {
			return err
		}
		inserting = time.Since(started)
		_, err := conn.Exec(b.ctx, fmt.Sprintf(updateAll, table))
		updating = time.Since(started) - inserting
		return err
	})
	return inserting, updating, err
}

// timeStatus times strata status after writes that no worker has read, and the reading of them.
func (w watchedTable) timeStatus(b *bench, db database) error {
	if _, err := w.writeSingly(b, db, singleWrites(b)[0], "watched", 2*b.Runs); err != nil {
		return err
	}
	var entries int
	if err := b.scan(db.url, "select count(*) from meta.etl_change", &entries); err != nil {
		return err
	}
	status, err := b.strata(db, "status")
	if err != nil {
		return err
	}
	read, err := b.psql(db, "-c", "call meta.follow_changes()")
	b.printRow(fmt.Sprintf("strata status with %d unread writes, %s", entries, w.name), duration(status.wall), "", "", "")
	b.printRow("Reading those writes", duration(read.wall), "", "", "")
	return err
}
