package pgtest

import (
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"strata/sql/pg/pgerror"
)

// Exec runs SQL, and fails the test on an error. Without arguments it may be several statements.
func (db *DB) Exec(sql string, args ...any) {
	db.t.Helper()
	_, err := db.Pool.Exec(db.t.Context(), sql, args...)
	db.check(sql, err)
}

// Rows returns a query's result as psql prints values: a line a row, "|" between columns, and NULL for a null.
func (db *DB) Rows(sql string, args ...any) string {
	db.t.Helper()
	options := []any{pgx.QueryExecModeDescribeExec, pgx.QueryResultFormats{pgx.TextFormatCode}}
	rows, _ := db.Pool.Query(db.t.Context(), sql, append(options, args...)...) // CollectRows returns the error
	lines, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (string, error) {
		var cells []string
		for _, value := range row.RawValues() {
			if value == nil {
				value = []byte("NULL")
			}
			cells = append(cells, string(value))
		}
		return strings.Join(cells, "|"), nil
	})
	db.check(sql, err)
	return strings.Join(lines, "\n")
}

// Want fails the test unless the query's Rows are want. Space around lines and around "|" is ignored.
func (db *DB) Want(sql, want string, args ...any) {
	db.t.Helper()
	if got := db.Rows(sql, args...); tidy(got) != tidy(want) {
		db.t.Errorf("%s\ngot:\n%s\nwant:\n%s", sql, got, tidy(want))
	}
}

// Await repeats a query until its Rows are want, and fails the test after a minute.
func (db *DB) Await(sql, want string, args ...any) {
	db.t.Helper()
	deadline := time.Now().Add(time.Minute)
	for got := db.Rows(sql, args...); tidy(got) != tidy(want); got = db.Rows(sql, args...) {
		if time.Now().After(deadline) {
			db.t.Fatalf("%s\nstill gives:\n%s\nwant:\n%s", sql, got, tidy(want))
		}
		time.Sleep(25 * time.Millisecond)
	}
}

// WantError fails the test unless the SQL raises an error whose message, detail or hint contains want.
func (db *DB) WantError(sql, want string, args ...any) {
	db.t.Helper()
	if _, err := db.Pool.Exec(db.t.Context(), sql, args...); err == nil {
		db.t.Errorf("%s\nsucceeded; want an error with %q", sql, want)
	} else if got := pgerror.Describe(err); !strings.Contains(got, want) {
		db.t.Errorf("%s\nfailed with %q; want %q", sql, got, want)
	}
}

func (db *DB) check(sql string, err error) {
	db.t.Helper()
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		db.t.Fatalf("%s\n%s\n%s", sql, pgerror.Describe(err), pgErr.Where)
	}
	must(db.t, err)
}

func tidy(table string) string {
	lines := strings.Split(strings.TrimSpace(table), "\n")
	for i, line := range lines {
		cells := strings.Split(line, "|")
		for j, cell := range cells {
			cells[j] = strings.TrimSpace(cell)
		}
		lines[i] = strings.Join(cells, "|")
	}
	return strings.Join(lines, "\n")
}
