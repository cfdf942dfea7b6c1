package main

import (
	"cmp"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

var _ = register("scale", scale)

// chainParts are a watched table, and a table and a procedure for each task of a chain. It takes the chain's length.
const chainParts = `
	create table dws.step_0 (site_id bigint, day date, amount bigint, primary key (site_id, day));
	do $do$ begin
		for n in 1 .. %d loop
			execute format($sql$
				create table dws.step_%%1$s (like dws.step_0 including all);
				create procedure dws.build_step_%%1$s(p_site_id bigint, p_from date, p_to date) language sql as $$
					delete from dws.step_%%1$s where site_id = p_site_id and day >= p_from and day < p_to;
					insert into dws.step_%%1$s
					select * from dws.step_%%2$s where site_id = p_site_id and day >= p_from and day < p_to $$
				$sql$, n, n - 1);
		end loop;
	end $do$;
	select etl.register_pipeline('chain', has_sites => true);
	select etl.watch('dws.step_0', 'day')`

const declareChain = `
	select etl.register_task('STEP_' || n, 'chain', 'DWS', 'dws.build_step_' || n, 'dws.step_' || n,
		array['dws.step_' || n - 1])
	from generate_series(1, %d) as n order by n`

// bookkeepingRows counts the rows of all the engine's and River's tables, but for those that list live workers.
const bookkeepingRows = `
	select sum((xpath('//n/text()', query_to_xml(
		format('select count(*) as n from %I.%I', schemaname, tablename), false, true, '')))[1]::text::bigint)
	from pg_tables
	where schemaname in ('meta', 'river') and tablename not in ('etl_worker', 'river_leader', 'river_queue')`

// The ways to ask for an idle run.
const (
	byCommand  = "`strata run`"
	byEnqueue  = "`etl.enqueue`"
	bySchedule = "a schedule"
)

// chainSize is that of a pipeline whose tasks each read the one before.
type chainSize struct{ tasks, sites int }

func (s chainSize) String() string { return fmt.Sprintf("%d tasks at %d sites", s.tasks, s.sites) }

// scale times the engine's own work with ten times the tasks, and with ten times the sites.
func scale(b *bench) error {
	few, many := b.Tasks/10, b.Tasks
	some := max(b.Halls*3/100, 1)
	small, long, widest := chainSize{few, some}, chainSize{many, some}, chainSize{few, b.Halls}
	pairs := [][2]chainSize{{small, long}, {small, {few, 10 * some}}, {{few, b.Halls / 10}, widest}}

	measured := map[chainSize]timings{}
	for _, pair := range pairs {
		for _, size := range pair {
			if measured[size] != nil {
				continue
			}
			measured[size] = timings{}
			if err := timeChain(b, size, measured[size], size == widest); err != nil {
				return fmt.Errorf("%s: %w", size, err)
			}
		}
	}
	b.reportSlower(fmt.Sprintf("Declaring a chain of %d tasks", many), measured[long].median("declare"),
		fmt.Sprint(few, " tasks"), measured[small].median("declare"), 15)
	for _, way := range []string{byCommand, byEnqueue, bySchedule} {
		for _, pair := range pairs {
			b.reportSlower(fmt.Sprintf("An idle run by %s, %s", way, pair[1]), measured[pair[1]].median(way),
				pair[0].String(), measured[pair[0]].median(way), 2)
		}
	}
	return nil
}

// timeChain declares a chain and times its idle runs. With isWidest it also reports on bookkeeping and the status.
func timeChain(b *bench, size chainSize, t timings, isWidest bool) error {
	b.say("declaring %s", size)
	db, err := b.newWarehouse("none")
	if err != nil {
		return err
	}
	if err := b.exec(db.url, fmt.Sprintf(chainParts, size.tasks)); err != nil {
		return err
	}
	started := time.Now()
	if err := b.exec(db.url, fmt.Sprintf(declareChain, size.tasks)); err != nil {
		return err
	}
	t.add("declare", time.Since(started))
	err = b.exec(db.url, fmt.Sprintf(`select etl.add_site(n, 'chain') from generate_series(1, %d) as n;
		select etl.schedule('round', every => '1 day', pipeline => 'chain')`, size.sites))
	if err != nil {
		return err
	}
	if _, err := b.strata(db, "run"); err != nil { // looks at the watched table for each new site
		return err
	}
	if err := b.settle(db); err != nil {
		return err
	}

	b.say("idle runs of %s", size)
	if err := timeIdleRuns(b, db, t); err != nil {
		return err
	}
	if isWidest {
		if err := reportBookkeeping(b, db, size); err != nil {
			return err
		}
		if err := reportStaleStatus(b, db, size); err != nil {
			return err
		}
	}
	return b.drop(db)
}

func timeIdleRuns(b *bench, db database, t timings) error {
	for range 3 * b.Runs {
		u, err := b.strata(db, "run")
		if err != nil {
			return err
		}
		t.add(byCommand, u.wall)
	}
	statements := map[string]string{byEnqueue: "select etl.enqueue('chain')", bySchedule: fireSchedules}
	return b.withWorkers(db, 1, nil, func([]int) error {
		return b.connect(db.url, func(conn *pgx.Conn) error {
			for range 5 * b.Runs { // the median leaves out the first ones, which warm the connections
				for way, statement := range statements {
					took, err := timeRequests(b, conn, statement)
					if err != nil {
						return err
					}
					t.add(way, took)
				}
			}
			return nil
		})
	})
}

// reportBookkeeping counts the rows that an idle round adds, and those that a command leaves of an expired history.
func reportBookkeeping(b *bench, db database, size chainSize) error {
	var before, after, expired, left int
	if err := b.scan(db.url, bookkeepingRows, &before); err != nil {
		return err
	}
	err := b.withWorkers(db, 1, nil, func([]int) error {
		return b.connect(db.url, func(conn *pgx.Conn) error {
			_, err := timeRequests(b, conn, fireSchedules)
			return err
		})
	})
	if err = cmp.Or(err, b.scan(db.url, bookkeepingRows, &after)); err != nil {
		return err
	}
	b.report("Bookkeeping that a schedule's idle round adds, "+size.String(),
		fmt.Sprint(after-before, " rows"), "at most 10", after-before <= 10)

	const old = "select count(*) from etl.requests where finished_at < now() - interval '1 year'"
	err = b.exec(db.url, `select etl.unschedule('round');
		select count(etl.cancel(etl.enqueue('chain', site_id))) from etl.sites;
		update meta.etl_request set finished_at = finished_at - interval '2 years'`)
	if err = cmp.Or(err, b.scan(db.url, old, &expired)); err != nil {
		return err
	}
	_, err = b.strata(db, "run")
	if err = cmp.Or(err, b.scan(db.url, old, &left)); err != nil {
		return err
	}
	b.report("Expired requests that one `strata run` leaves, with no schedule",
		fmt.Sprint(left, " of ", expired), "none", left == 0)
	return nil
}

// reportStaleStatus makes a day of every task stale at every site.
func reportStaleStatus(b *bench, db database, size chainSize) error {
	b.say("making a day stale for %s", size)
	err := b.exec(db.url, "select etl.mark_stale(task_code, null, current_date - 1, current_date) from etl.tasks")
	if err = cmp.Or(err, b.settle(db)); err != nil {
		return err
	}
	t := timings{}
	for range b.Runs {
		u, err := b.strata(db, "status")
		if err != nil {
			return err
		}
		t.add("status", u.wall)
		if u, err = b.psql(db, "-c", "table etl.stale"); err != nil {
			return err
		}
		t.add("stale", u.wall)
	}
	var sites, rows int
	const countStale = "select (select count(*) from etl.status where state = 'stale'), count(*) from etl.stale"
	if err := b.scan(db.url, countStale, &sites, &rows); err != nil {
		return err
	} else if sites != size.sites || rows != size.tasks*size.sites {
		return fmt.Errorf("%d sites and %d rows are stale", sites, rows)
	}
	b.report("`strata status` with a stale day for "+size.String(),
		duration(t.median("status")), "under 1s", t.median("status") < time.Second)
	b.printRow(fmt.Sprintf("Listing those %d rows of `etl.stale`", rows), duration(t.median("stale")), "", "", "")
	return nil
}
