package main

import (
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

var _ = register("engine", engine)

// emptyPipeline has a chain of tasks, one task with many windows, and a task that notes when it starts.
const emptyPipeline = `
	create table dws.starts (at timestamptz);
	create procedure dws.nothing(p_site_id bigint, p_from date, p_to date) language plpgsql as $$ begin end $$;
	create procedure dws.note_start(p_site_id bigint, p_from date, p_to date) language plpgsql as $$
	begin insert into dws.starts values (clock_timestamp()); end $$;
	select etl.register_pipeline('bench');
	select etl.register_task('WIDE', 'bench', 'DWS', 'dws.nothing', window_days => 1);
	select etl.register_task('PROBE', 'bench', 'DWS', 'dws.note_start');
	select etl.register_task('STEP_' || n, 'bench', 'DWS', 'dws.nothing', task_group => 'CHAIN',
		depends_on => array_remove(array['STEP_' || nullif(n - 1, 0)], null))
	from generate_series(1, %d) as n order by n`

const enqueueDays = `select etl.enqueue('bench', tasks => array[$1], window_start => date '2000-01-01', window_end => date '2000-01-01' + $2::int)`

// engine times a resident worker on procedures that do nothing.
func engine(b *bench) error {
	db, err := b.newWarehouse("none")
	if err != nil {
		return err
	}
	if err := b.exec(db.url, fmt.Sprintf(emptyPipeline, b.Steps)); err != nil {
		return err
	}
	err = b.withWorkers(db, 1, nil, func([]int) error {
		return b.connect(db.url, func(conn *pgx.Conn) error { return timeEngine(b, conn) })
	})
	if err != nil {
		return err
	}
	return b.drop(db)
}

func timeEngine(b *bench, conn *pgx.Conn) error {
	t := timings{}
	for i := range b.Runs + 1 { // the first round opens the worker's connections
		chain, err := timeRequest(b, conn, "CHAIN", 1, b.Steps)
		if err != nil {
			return err
		}
		wide, err := timeRequest(b, conn, "WIDE", b.Windows, b.Windows)
		if err != nil {
			return err
		}
		if i > 0 {
			t.add("step", chain/time.Duration(b.Steps))
			t.add("window", wide/time.Duration(b.Windows))
		}
	}
	for range b.Steps {
		latency, err := timeStart(b, conn)
		if err != nil {
			return err
		}
		t.add("start", latency)
	}
	step, rate, start := t.median("step"), 1/t.median("window").Seconds(), t.median("start")
	b.report(fmt.Sprintf("Each step of a chain of %d empty tasks", b.Steps), duration(step), "under 5ms", step < 5*time.Millisecond)
	b.report(fmt.Sprintf("%d empty windows", b.Windows), fmt.Sprintf("%.0f a second", rate), "over 300", rate > 300)
	b.report("From the commit of etl.enqueue to the procedure's start", duration(start), "within 10ms", start <= 10*time.Millisecond)
	return nil
}

// timeRequest returns how long a request took, and checks that it ran the expected number of windows.
func timeRequest(b *bench, conn *pgx.Conn, task string, days, windows int) (took time.Duration, err error) {
	var id, ran int
	if err := conn.QueryRow(b.ctx, enqueueDays, task, days).Scan(&id); err != nil {
		return 0, err
	}
	if err := await(b, conn, id); err != nil {
		return 0, err
	}
	err = conn.QueryRow(b.ctx, `
		select finished_at - created_at, (select count(*) from etl.runs where request_id = $1 and status = 'SUCC')
		from etl.requests where request_id = $1`, id).Scan(&took, &ran)
	if err == nil && ran != windows {
		err = fmt.Errorf("%s ran %d windows, not %d", task, ran, windows)
	}
	return took, err
}

// timeStart measures from just before COMMIT is sent. The server shares this machine's clock.
func timeStart(b *bench, conn *pgx.Conn) (time.Duration, error) {
	var id int
	var committing, started time.Time
	err := pgx.BeginFunc(b.ctx, conn, func(tx pgx.Tx) error {
		err := tx.QueryRow(b.ctx, enqueueDays, "PROBE", 1).Scan(&id)
		committing = time.Now()
		return err
	})
	if err != nil {
		return 0, err
	}
	time.Sleep(20 * time.Millisecond) // leaves the cores to the worker
	if err := await(b, conn, id); err != nil {
		return 0, err
	}
	err = conn.QueryRow(b.ctx, "delete from dws.starts returning at").Scan(&started)
	return started.Sub(committing), err
}

func await(b *bench, conn *pgx.Conn, id int) error {
	_, err := conn.Exec(b.ctx, fmt.Sprintf("call etl.wait(%d, '10 minutes')", id))
	return err
}
