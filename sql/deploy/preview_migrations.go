package deploy

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
	"strata/sql/pg/pgerror"
	"strata/sql/pg/script"
)

var (
	downAnnotation  = regexp.MustCompile(`(?im)^--\s*\+goose\s+down\b`)
	blockAnnotation = regexp.MustCompile(`(?im)^--\s*\+goose\s+statementend\b`)
	// A rollback does not undo the first two, and only goose knows what the last puts into the text.
	notRehearsable = regexp.MustCompile(`(?im)\b(setval|dblink\w*)\s*\(|^--\s*\+goose\s+envsub\b`)

	errUnended      = errors.New("a statement has no end: put a semicolon after the last one")
	errHeldUpOthers = errors.New("they lock a table that others are waiting for")
)

// upStatements are those that the migration applies.
func (m migration) upStatements() []script.Statement {
	return script.Split(downAnnotation.Split(m.Body, 2)[0])
}

// isEnded reports whether its last statement has the semicolon that goose wants, or is a block that needs none.
func (m migration) isEnded() bool {
	up := downAnnotation.Split(m.Body, 2)[0]
	return blockAnnotation.MatchString(up) || len(script.Split(up+"\nselect")) > len(script.Split(up))
}

// canBeRehearsed reports whether the migration can run in a transaction that is rolled back, and leave no trace.
func (m migration) canBeRehearsed() bool {
	return upAnnotation.MatchString(m.Body) && !m.isUnguarded() && !notRehearsable.MatchString(m.Body) &&
		!slices.ContainsFunc(m.upStatements(), script.Statement.ControlsTransaction)
}

// rehearse runs the migration in a preview's transaction. The caller then restores the settings.
func (m migration) rehearse(ctx context.Context, tx pgx.Tx) error {
	if !m.isEnded() {
		return &script.Error{Path: m.source.describe(m.Path), Line: 1, Err: errUnended}
	}
	for _, statement := range m.upStatements() {
		if err := tx.Conn().PgConn().Exec(ctx, statement.Text).Close(); err != nil {
			return statement.Locate(m.source.describe(m.Path), err)
		}
	}
	// Its deferred checks are due now, as they would be at its commit.
	_, err := tx.Exec(ctx, "set constraints all immediate; reset all; reset role")
	return err
}

// needsACommit reports whether a rehearsal failed only because migrations were not committed one by one.
func needsACommit(err error) bool {
	const activeTransaction, newEnumValue, objectInUse = "25001", "55P04", "55006"
	return slices.Contains([]string{activeTransaction, newEnumValue, objectInUse}, pgerror.Code(err))
}

// giveWay cancels the preview's statement if anyone but a window has been waiting for it: a migration may have locked
// an application's table, and would keep it for all of the preview.
const giveWay = `
	select pg_cancel_backend($1) from pg_locks as waiting
	where not granted and waitstart < clock_timestamp() - interval '100 ms' and $1 = any (pg_blocking_pids(pid))
		and not exists (select from pg_locks where pid = waiting.pid and relation = to_regclass('meta.etl_gate'))
	limit 1`

// givingWay runs work in the transaction, and ends it with errHeldUpOthers as soon as it holds up others.
func (d *deployment) givingWay(ctx context.Context, tx pgx.Tx, work func() error) error {
	var pid int
	if err := tx.QueryRow(ctx, "select pg_backend_pid()").Scan(&pid); err != nil {
		return err
	}
	watching, stop := context.WithCancel(ctx)
	hasCancelled := make(chan bool)
	go func() {
		cancelled := false
		for window.Sleep(watching, 50*time.Millisecond) {
			tag, err := d.turn.Exec(ctx, giveWay, pgx.QueryExecModeSimpleProtocol, pid)
			cancelled = cancelled || err == nil && tag.RowsAffected() > 0
		}
		hasCancelled <- cancelled
	}()
	err := work()
	stop()
	if <-hasCancelled && err != nil {
		return errHeldUpOthers
	}
	return err
}

func describeAll(migrations []migration) (names []string) {
	for _, m := range migrations {
		names = append(names, m.source.describe(m.Path))
	}
	return names
}

func withoutMigrations(err error) string {
	return "the migrations are not previewed, since " + strings.TrimSpace(pgerror.Describe(err))
}
