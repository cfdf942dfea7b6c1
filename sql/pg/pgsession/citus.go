package pgsession

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	hasCitusKey = "strata.has_citus"
	// lostValueKey holds the error for the first lossy plan since GuardValues began.
	lostValueKey = "strata.lost_value"

	// tellOfPlans has Citus send the notices for hearOfPlans. A plan that is cached would be used without one.
	tellOfPlans = `
		set local client_min_messages = debug1; discard plans;
		set local citus.grep_remote_commands = '%json%ROW(%'; set local citus.log_remote_commands = on`
)

// GuardValues does work in tx, and fails if Citus has planned something in it that may give NULL for a value. Without
// Citus, or on a connection that this package has not configured, it only does the work.
//
// Citus 13.2 has two such faults that no setting forbids, and of which only notices tell. When it makes a subquery of
// a joined table, it puts NULL for the columns that it takes for unused, though some are used. And when it sends a
// subquery's row to the nodes, that loses its column names, which JSON needs as keys.
func GuardValues(ctx context.Context, tx pgx.Tx, work func() error) error {
	data := tx.Conn().PgConn().CustomData()
	if data[hasCitusKey] != true {
		return work()
	}
	if _, err := tx.Exec(ctx, tellOfPlans); err != nil {
		return err
	}
	delete(data, lostValueKey)
	err := work()
	return cmp.Or(LostValue(tx), err) // A lost value may have caused the other error.
}

// LostValue returns the error for a lossy plan since GuardValues last began in tx, if there was one.
func LostValue(tx pgx.Tx) error {
	refusal, _ := tx.Conn().PgConn().CustomData()[lostValueKey].(error)
	return refusal
}

// ShareZone gives the nodes of Citus the time zone that tx has now. They would work out dates in their own.
func ShareZone(ctx context.Context, tx pgx.Tx) error {
	if tx.Conn().PgConn().CustomData()[hasCitusKey] != true {
		return nil
	}
	_, err := tx.Exec(ctx, `
		set local citus.propagate_set_commands = local;
		do $$ begin execute format('set local timezone = %L', current_setting('timezone')); end $$;
		select set_config('citus.propagate_set_commands', 'none', true)`)
	return err
}

func hearOfPlans(conn *pgconn.PgConn, notice *pgconn.Notice) {
	if conn.CustomData()[hasCitusKey] != true || conn.CustomData()[lostValueKey] != nil {
		return
	}
	if message := refusalOf(notice.Message); message != "" {
		conn.CustomData()[lostValueKey] = &pgconn.PgError{
			Severity: "ERROR", Code: "0A000", Message: message, Where: notice.Where}
	}
}

func refusalOf(notice string) string {
	if rest, ok := strings.CutPrefix(notice, "Wrapping relation "); ok {
		table, _, _ := strings.Cut(rest, " ")
		return fmt.Sprintf("Citus may put NULL for the columns of %s in this join: "+
			"join a subquery of that table instead, such as (select * from ... where site_id = ...)", table)
	}
	if command, ok := strings.CutPrefix(notice, "issuing "); ok && hasNamelessRow(command) {
		return "Citus would lose the column names of a row that becomes JSON: " +
			"end its subquery with offset 0, or use jsonb_build_object"
	}
	return ""
}

// brackets matches quoted text, an opening bracket with the name before it, and a closing one with any cast after it.
var brackets = regexp.MustCompile(`'[^']*'|"[^"]*"|\w*\(|\)(?:::)?`)

// hasNamelessRow says whether a command for a node gives a JSON function a row that is cast to no type.
func hasNamelessRow(command string) bool {
	var open []string
	for _, token := range brackets.FindAllString(command, -1) {
		last := len(open) - 1
		switch {
		case strings.HasSuffix(token, "("):
			open = append(open, token)
		case token[0] != ')' || last < 0:
		case token == ")" && last > 0 && open[last] == "ROW(" && strings.Contains(open[last-1], "json"):
			return true
		default:
			open = open[:last]
		}
	}
	return false
}
