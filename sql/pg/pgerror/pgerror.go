// Package pgerror words PostgreSQL's errors for people.
package pgerror

import (
	"errors"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// FailedCheck is the code of a blocking check's error, whose detail holds the results with their sample rows.
const FailedCheck = "SC001"

// ReadOnly is the code of a write that was sent to a standby, or to a server that has been made read-only.
const ReadOnly = "25006"

// Code returns an error's SQLSTATE, or nothing if it is not the server's.
func Code(err error) string {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return pgErr.Code
	}
	return ""
}

// Describe words an error. For one from the server that is its message,
// detail and hint, and the line of the routine that raised it.
func Describe(err error) string {
	text := err.Error()
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		message := pgErr.Message
		for _, extra := range []string{detail(pgErr), pgErr.Hint} {
			if strings.Contains(message+extra, "\n") && extra != "" {
				message += "\n" + extra
			} else if extra != "" {
				message = strings.TrimSuffix(message, ".") + ". " + extra
			}
		}
		var original error = pgErr
		// That lists each of pgx's tries, such as one with TLS, of which only this one tells anything.
		if connecting, ok := errors.AsType[*pgconn.ConnectError](err); ok {
			original, message = connecting, "cannot connect to the database: "+message
		}
		text = strings.Replace(text, original.Error(), message+Place(pgErr), 1)
	}
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), "?")
}

// detail leaves out whole rows, which may hold pay or phone numbers: an error goes to logs, alerts and enqueuers.
func detail(pgErr *pgconn.PgError) string {
	// The server quotes the row that breaks a not-null or a check constraint.
	if pgErr.Code == FailedCheck || pgErr.TableName != "" && (pgErr.Code == "23502" || pgErr.Code == "23514") {
		return ""
	}
	return pgErr.Detail
}

// Place finds the innermost named routine of a server's call stack that is neither the engine's nor a test helper.
func Place(pgErr *pgconn.PgError) string {
	for line := range strings.Lines(pgErr.Where) {
		routine, ok := strings.CutPrefix(strings.TrimSpace(line), "PL/pgSQL function ")
		if schema, _, _ := strings.Cut(routine, "."); ok && !slices.Contains([]string{"meta", "etl", "test"}, schema) && !strings.HasPrefix(routine, "inline_code_block") {
			return " (in " + routine + ")"
		}
	}
	return ""
}

// IsScan says whether the server answered, but with a value that Go could not read.
func IsScan(err error) bool {
	_, ok := errors.AsType[pgx.ScanArgError](err)
	return ok
}
