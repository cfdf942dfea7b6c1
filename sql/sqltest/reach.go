package sqltest

import (
	"cmp"
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// reach is what trying a task has shown so far.
type reach struct {
	Task    string
	IsTried bool
	Fault   string
}

// reaches finds a reach that is too short, or a missing sequential, with no test written for it.
type reaches []reach

func findReaches(ctx context.Context, pool *pgxpool.Pool) (reaches, error) {
	rows, _ := pool.Query(ctx, "select task_code, false, '' from test.tasks_to_try() as task_code order by 1")
	return pgx.CollectRows(rows, pgx.RowToStructByPos[reach])
}

func (r reaches) tryOnRows(ctx context.Context, tx pgx.Tx) error { return r.try(ctx, tx, false) }

func (r reaches) tryOnMadeUpRows(ctx context.Context, pool *pgxpool.Pool) error {
	tx, err := pool.Begin(ctx)
	if err != nil {
		return err
	}
	return errors.Join(r.try(ctx, tx, true), tx.Rollback(ctx))
}

func (r reaches) try(ctx context.Context, tx pgx.Tx, makesRows bool) error {
	for i, known := range r {
		var now reach
		err := tx.QueryRow(ctx, "select is_tried, coalesce(fault, '') from test.try_reach($1, $2)", known.Task, makesRows).
			Scan(&now.IsTried, &now.Fault)
		if err != nil {
			return err
		}
		r[i].IsTried, r[i].Fault = known.IsTried || now.IsTried, cmp.Or(known.Fault, now.Fault)
	}
	return nil
}

// report adds the faults as failed tests.
func (r reaches) report(summary *Summary) {
	for _, task := range r {
		if task.Fault != "" {
			summary.add(Outcome{Test: "the reach of " + task.Task, Error: task.Fault})
		} else if !task.IsTried {
			summary.Untried = append(summary.Untried, task.Task)
		}
	}
}
