package window

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// compare writes a window between two looks at its rows, and so verifies it.
// A verification that finds them right is undone, with all that it did besides.
func compare(ctx context.Context, tx pgx.Tx, run Run, work Work) (Outcome, error) {
	if _, err := tx.Exec(ctx, "savepoint verification; select meta.begin_comparison()"); err != nil {
		return Outcome{}, err
	}
	outcome, err := write(ctx, tx, work)
	if err != nil {
		return Outcome{}, err
	}
	var differs bool
	if err := tx.QueryRow(ctx, "select meta.end_comparison()").Scan(&differs); err != nil || differs || !run.IsVerification {
		return outcome, err
	}
	_, err = tx.Exec(ctx, "rollback to savepoint verification; select etl.mark_unchanged()")
	return Outcome{}, err
}
