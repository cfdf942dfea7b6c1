package main

import (
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"strata/sql/pg/localdb"
)

var _ = register("copy", copyTable)

const (
	changedRows = 1000

	// The argument is the number of rows. They were last updated over two years.
	farTable = `
		create table orders as
		select id, 'shop ' || id %% 50 as shop, 1 + id * 7919 %% 100000 as customer_id,
			(id * 31 %% 20000 / 100.0)::numeric(12, 2) as total, md5(id::text) as note,
			timestamptz '2026-01-01 UTC' - (1 - id::float / %[1]d) * interval '730 days' as updated_at
		from generate_series(1, %[1]d::bigint) as id;
		alter table orders add primary key (id);
		create index on orders (updated_at)`

	// The arguments are the other database's host, port and name, and the role. fetch_size is the guide's.
	farServer = `
		create extension postgres_fdw;
		create server far foreign data wrapper postgres_fdw options (host %s, port '%d', dbname %s, fetch_size '10000');
		alter server far owner to %[4]s;
		create user mapping for %[4]s server far options (user '%[4]s', password_required 'false')`

	declareCopy = `
		create schema far;
		import foreign schema public from server far into far;
		select etl.register_copy('far.orders', 'stg.orders', '{id}', 'updated_at')`

	// The arguments are the step between the ids, and the number of the change, which sets it two hours after the last.
	changeFarRows = `
		update orders set total = total + 1, updated_at = timestamptz '2026-01-01 UTC' + %[2]d * interval '2 hours'
		where id %% %[1]d = %[2]d %% %[1]d`
)

// copying is a warehouse with a copy of a table in another database, which it reads through postgres_fdw.
type copying struct {
	*bench
	db, far database
}

// copyTable times a copy beside a bare insert ... select from the same foreign table.
func copyTable(b *bench) error {
	c, err := newCopying(b)
	if err != nil {
		return err
	}
	t := timings{}
	for range b.Runs {
		if err := errors.Join(c.timeBare(t, "keyless", ""), c.timeBare(t, "keyed", "including indexes"),
			c.exec(c.db.url, "truncate stg.orders"), c.timeRun(t, "first")); err != nil {
			return err
		}
	}
	if err := c.settle(c.db); err != nil {
		return err
	}
	// Each is short and so easily disturbed.
	for change := range 3 * b.Runs {
		sql := fmt.Sprintf(changeFarRows, max(1, b.CopiedRows/changedRows), change+1)
		if err := errors.Join(c.exec(c.far.url, sql), c.timeRun(t, "changes")); err != nil {
			return err
		}
	}
	if err := errors.Join(c.check(), c.timeRun(t, "all", "--processing-mode", "full_window")); err != nil {
		return err
	}

	const bare = "insert ... select"
	b.reportSlower(fmt.Sprintf("First copy of %d rows", b.CopiedRows), t.median("first"), bare, t.median("keyless"), 1.5)
	b.reportSlower("The same, into a table with the primary key", t.median("first"), bare, t.median("keyed"), 1.5)
	b.reportFaster(fmt.Sprintf("%d changed rows", min(changedRows, b.CopiedRows)),
		t.median("changes"), bare, t.median("keyless"), 50)
	b.printRow("The daily comparison of all rows, once", duration(t.median("all")), "", "", "")
	return b.drop(c.db, c.far)
}

func newCopying(b *bench) (c *copying, err error) {
	c = &copying{bench: b}
	if c.far, err = b.newDatabase("far"); err != nil {
		return nil, err
	}
	if c.db, err = b.newWarehouse("none"); err != nil {
		return nil, err
	}
	far, err := pgx.ParseConfig(c.far.url)
	if err != nil {
		return nil, err
	}
	link := fmt.Sprintf(farServer, literal(far.Host), far.Port, literal(far.Database), localdb.Owner)
	return c, errors.Join(b.exec(c.far.url, fmt.Sprintf(farTable, b.CopiedRows)),
		b.exec(b.cluster.AdminURL(c.db.name), link), b.exec(c.db.url, declareCopy), b.settle(c.far, c.db))
}

func (c *copying) timeBare(t timings, name, options string) error {
	if err := errors.Join(c.exec(c.db.url, "create table bare (like stg.orders "+options+")"), c.settle()); err != nil {
		return err
	}
	u, err := c.psql(c.db, "-c", "insert into bare select * from far.orders")
	t.add(name, u.wall)
	return errors.Join(err, c.exec(c.db.url, "drop table bare"), c.settle())
}

func (c *copying) timeRun(t timings, name string, args ...string) error {
	u, err := c.strata(c.db, append([]string{"run"}, args...)...)
	t.add(name, u.wall)
	return err
}

// check fails unless the copy has the rows of its source.
func (c *copying) check() error {
	var copied, source string
	if err := errors.Join(c.scan(c.db.url, "select "+fmt.Sprintf(rowsChecksum, "table stg.orders"), &copied),
		c.scan(c.far.url, "select "+fmt.Sprintf(rowsChecksum, "table orders"), &source)); err != nil {
		return err
	} else if copied != source {
		return fmt.Errorf("the copy has the count and checksum %s, and its source %s", copied, source)
	}
	return nil
}
