package pgsession

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	hasCitusKey = "strata.has_citus"
	// lossyJoinKey holds the error for the first lossy join since GuardJoins began.
	lossyJoinKey = "strata.lossy_join"
)

// GuardJoins does work in tx, and fails if Citus has planned a join in it that may lose values. Without Citus, or on a
// connection that this package has not configured, it only does the work.
//
// When Citus 13.2 makes a subquery of a joined table, it puts NULL for the columns that it takes for unused, and some
// of those are used. For an outer join no setting forbids that, and only a debug message tells of it.
func GuardJoins(ctx context.Context, tx pgx.Tx, work func() error) error {
	data := tx.Conn().PgConn().CustomData()
	if data[hasCitusKey] != true {
		return work()
	}
	// A plan that is cached would be used without a message.
	if _, err := tx.Exec(ctx, "set local client_min_messages = debug1; discard plans"); err != nil {
		return err
	}
	delete(data, lossyJoinKey)
	err := work()
	return cmp.Or(LossyJoin(tx), err) // A lost value may have caused the other error.
}

// LossyJoin returns the error for a join that Citus has planned since GuardJoins last began in tx, if there is one.
func LossyJoin(tx pgx.Tx) error {
	refusal, _ := tx.Conn().PgConn().CustomData()[lossyJoinKey].(error)
	return refusal
}

func hearJoins(conn *pgconn.PgConn, notice *pgconn.Notice) {
	rest, isWrapped := strings.CutPrefix(notice.Message, "Wrapping relation ")
	if !isWrapped || notice.SeverityUnlocalized != "DEBUG" || conn.CustomData()[lossyJoinKey] != nil {
		return
	}
	table, _, _ := strings.Cut(rest, " ")
	conn.CustomData()[lossyJoinKey] = &pgconn.PgError{
		Severity: "ERROR", Code: "0A000", Where: notice.Where,
		Message: fmt.Sprintf("Citus may put NULL for the columns of %s in this join: "+
			"join a subquery of that table instead, such as (select * from ... where site_id = ...)", table),
	}
}
