// Package export writes the result of a query as CSV or xlsx, in which users' text stays text.
package export

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"strata/jobs/engine/window"
	"strata/sql/pg/pgsession"
)

// Options say how to write. The zero value is CSV with the columns' own names.
type Options struct {
	// Format is "csv" or "xlsx".
	Format string
	// Headers replace the columns' names, from the left.
	Headers []string
	// Zone is the time zone in which moments are shown. Default: UTC.
	Zone string
	// NoBOM leaves out the byte-order mark by which Excel knows CSV to be UTF-8.
	NoBOM bool
}

// format takes values as PostgreSQL prints them. NULL is nil.
type format interface {
	header(names []string) error
	row(values [][]byte) error
	finish() error
}

// Query streams a query's rows to w, in a read-only transaction, and returns their number.
func Query(ctx context.Context, db window.DB, w io.Writer, options Options, sql string, args ...any) (count int64, err error) {
	if options.Format != "" && options.Format != "csv" && options.Format != "xlsx" {
		return 0, fmt.Errorf("unknown format %q: choose csv or xlsx", options.Format)
	}
	tx, err := db.Begin(ctx)
	if err != nil {
		return 0, err
	}
	defer tx.Rollback(ctx) //nolint:errcheck // nothing was written
	_, err = tx.Exec(ctx, `
		select set_config('transaction_read_only', 'on', true), set_config('datestyle', 'ISO, YMD', true),
			set_config('extra_float_digits', '1', true), set_config('intervalstyle', 'postgres', true),
			set_config('timezone', coalesce(nullif($1, ''), 'UTC'), true)`, options.Zone)
	if err == nil {
		err = pgsession.ShareZone(ctx, tx)
	}
	if err != nil {
		return 0, err
	}

	// Should writing fail, closing the rows would otherwise read them all first.
	ctx, cancel := context.WithCancel(ctx)
	var rows pgx.Rows
	var hasRow bool
	err = pgsession.GuardValues(ctx, tx, func() error {
		asText := []any{pgx.QueryExecModeDescribeExec, pgx.QueryResultFormats{pgx.TextFormatCode}}
		rows, _ = tx.Query(ctx, sql, append(asText, args...)...)
		hasRow = rows.Next()
		return rows.Err()
	})
	if rows != nil {
		defer rows.Close()
	}
	defer cancel()
	if err != nil {
		return 0, err
	}

	fields := append([]pgconn.FieldDescription(nil), rows.FieldDescriptions()...)
	var out format = newCSV(w, fields, options)
	if options.Format == "xlsx" {
		book, err := newWorkbook(w, fields, options.Zone)
		if err != nil {
			return 0, err
		}
		defer book.close()
		out = book
	}
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Name
	}
	copy(names, options.Headers)
	if err := out.header(names); err != nil {
		return 0, err
	}
	for ; hasRow; hasRow = rows.Next() {
		if err := out.row(rows.RawValues()); err != nil {
			return count, err
		}
		count++
	}
	// A function may plan its statements only for a later row.
	if err := cmp.Or(pgsession.LostValue(tx), rows.Err()); err != nil {
		return count, err
	}
	return count, out.finish()
}
