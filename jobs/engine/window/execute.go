package window

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"strata/sql/pg/pgerror"
	"strata/sql/pg/pgsession"
)

// ErrSuperseded means that the attempt was cancelled, or given to another
// worker, before its transaction opened. It has written nothing.
var ErrSuperseded = errors.New("the attempt was superseded")

// Execute works a started attempt. Its rows, marks, cursor and record, the
// follow-up work and the completion of its River job commit together or not at all,
// in a transaction of db. aside is what the handler gets for its short statements.
func (h Handlers) Execute(ctx context.Context, db, aside DB, run Run) (err error) {
	if run.TimeLimit > 0 {
		var cancel context.CancelFunc
		overdue := Permanent(fmt.Errorf("stopped at the task's time limit of %s", run.TimeLimit))
		ctx, cancel = context.WithTimeoutCause(ctx, run.TimeLimit, overdue)
		defer cancel()
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = Panicked(cause)
		} else if err != nil && ctx.Err() != nil {
			err = context.Cause(ctx)
		}
	}()

	work, err := h.prepare(ctx, aside, run)
	if work.Close != nil {
		defer work.Close()
	}
	if err != nil {
		return err
	}
	return pgx.BeginFunc(ctx, db, func(tx pgx.Tx) error {
		return pgsession.GuardValues(ctx, tx, func() error { return transact(ctx, tx, run, work) })
	})
}

func transact(ctx context.Context, tx pgx.Tx, run Run, work Work) error {
	if work.Apply == nil && !run.IsCompared {
		return workAtOnce(ctx, tx, run)
	}
	outcome, err := apply(ctx, tx, run, work)
	if err != nil {
		return err
	}
	return finish(ctx, tx, outcome)
}

func (h Handlers) prepare(ctx context.Context, db DB, run Run) (Work, error) {
	if run.Worker == "sql" {
		return Work{}, nil
	}
	handler, ok := h[run.Worker]
	if !ok {
		return Work{}, Permanent(fmt.Errorf("this program has no worker named %q", run.Worker))
	}
	return handler(ctx, db, run)
}

// workAtOnce takes the steps of a window that has no part in Go in one round trip.
func workAtOnce(ctx context.Context, tx pgx.Tx, run Run) error {
	var batch pgx.Batch
	batch.Queue("select meta.begin_run($1, $2)", run.ID, run.Attempt).QueryRow(scanBegun)
	batch.Queue("select meta.call_procedure() where meta.current_run_id() = $1", run.ID)
	batch.Queue("select meta.finish_run() where meta.current_run_id() = $1", run.ID)
	return tx.SendBatch(ctx, &batch).Close()
}

func scanBegun(row pgx.Row) error {
	var hasBegun bool
	if err := row.Scan(&hasBegun); err != nil || hasBegun {
		return err
	}
	return ErrSuperseded
}

func apply(ctx context.Context, tx pgx.Tx, run Run, work Work) (Outcome, error) {
	if err := scanBegun(tx.QueryRow(ctx, "select meta.begin_run($1, $2)", run.ID, run.Attempt)); err != nil {
		return Outcome{}, err
	}
	if run.IsCompared {
		return compare(ctx, tx, run, work)
	}
	return write(ctx, tx, work)
}

func write(ctx context.Context, tx pgx.Tx, work Work) (Outcome, error) {
	if _, err := tx.Exec(ctx, "select meta.call_procedure()"); err != nil || work.Apply == nil {
		return Outcome{}, err
	}
	o, err := work.Apply(ctx, tx)
	if err == nil {
		_, err = tx.Exec(ctx, "select etl.report($1, $2, $3, $4, $5, $6)", o.Fetched, o.Loaded, o.Updated, o.Skipped, o.Rejected, o.Deleted)
	}
	return o, err
}

func finish(ctx context.Context, tx pgx.Tx, o Outcome) error {
	var start, end *time.Time
	if o.Covered != nil && o.Covered.Start.Before(o.Covered.End) {
		start, end = &o.Covered.Start, &o.Covered.End
	}
	_, err := tx.Exec(ctx, `
		select meta.finish_run(case when $1::timestamptz is not null then tstzrange($1, $2) end, $3, $4, nullif($5, ''), $6, $7)`,
		start, end, o.Leftover, o.Keys, o.Note, o.Partial, o.Failed)
	return err
}

// Fail records a failed attempt. If there is to be another, it says after how long.
func Fail(ctx context.Context, db DB, run Run, cause error, kind Kind) (wait time.Duration, again bool, err error) {
	var delay pgtype.Interval
	err = db.QueryRow(ctx, "select meta.fail_run($1, $2, $3, $4, nullif($5, '')::jsonb)",
		run.ID, run.Attempt, pgerror.Describe(cause), string(refine(kind, cause)), checkResults(cause)).Scan(&delay)
	return time.Duration(delay.Microseconds) * time.Microsecond, delay.Valid, err
}

// ExecuteRequest works all of a request that was enqueued in tx, one window
// after the other and without River, for a dry run or a preview. A failed
// window is recorded and not retried. The request stays unfinished if it has to
// wait for a window that a worker holds.
func (h Handlers) ExecuteRequest(ctx context.Context, tx pgx.Tx, requestID int64) error {
	for {
		var details []byte
		if err := tx.QueryRow(ctx, "select meta.start_attempt(meta.next_run($1), null)", requestID).Scan(&details); err != nil || details == nil {
			return err
		}
		run, cause := ParseRun(details)
		if cause == nil {
			cause = h.Execute(ctx, tx, tx, run)
		}
		if cause == nil {
			continue
		}
		kind := KindOf(cause)
		if kind == KindTransient {
			kind = KindPermanent
		}
		if _, _, err := Fail(ctx, tx, run, cause, kind); err != nil {
			return errors.Join(cause, err)
		}
	}
}
