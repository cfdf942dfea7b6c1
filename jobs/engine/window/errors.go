package window

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"strata/sql/pg/pgerror"
)

// Kind says what follows from a failed attempt. The values are meta.fail_run's.
type Kind string

// The kinds of failure.
const (
	KindInterrupted Kind = "interrupted"
	KindTransient   Kind = "transient"
	KindPermanent   Kind = "permanent"
	KindFatal       Kind = "fatal"

	// These two are permanent errors of a procedure that say more about its other windows.
	kindDuplicate Kind = "duplicate" // A row has a key that another has.
	kindUnfit     Kind = "unfit"     // The code names what does not exist, or what it may not use.
)

type classedError struct {
	error
	kind Kind
}

func (e classedError) Unwrap() error { return e.error }

// Permanent marks an error that another attempt would meet again.
func Permanent(err error) error { return classed(err, KindPermanent) }

// Fatal marks an error that the request's other fetches for the site would
// meet too, such as a rejected token. They are skipped.
func Fatal(err error) error { return classed(err, KindFatal) }

// Panicked makes an error of what recover has just returned.
func Panicked(cause any) error {
	return Permanent(fmt.Errorf("internal error: %v\n%s", cause, debug.Stack()))
}

func classed(err error, kind Kind) error {
	if err == nil {
		return nil
	}
	return classedError{err, kind}
}

// KindOf classes an error. What the server says about the SQL or the data is
// permanent. Whatever is not known to be permanent is worth another attempt.
func KindOf(err error) Kind {
	if classed, ok := errors.AsType[classedError](err); ok {
		return classed.kind
	}
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return KindTransient
	}
	// Lost connection, deadlock, lack of resources, busy lock, shutdown, I/O, failover. The last two are how
	// mysql_fdw and others report a server that is out of reach.
	for _, class := range []string{"08", "40", "53", "55P03", "55006", "57", "58", pgerror.ReadOnly, "HV00L", "HV00N"} {
		if strings.HasPrefix(pgErr.Code, class) {
			return KindTransient
		}
	}
	return KindPermanent
}

// refine tells the kinds of a permanent error apart.
func refine(kind Kind, err error) Kind {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	if !ok || kind != KindPermanent {
		return kind
	}
	switch {
	case pgErr.Code == "23505" || pgErr.Code == "23P01":
		return kindDuplicate
	// A statement that the procedure puts together may name another table for each day.
	case slices.Contains([]string{"42", "3F", "0A"}, pgErr.Code[:2]) && !strings.Contains(pgerror.Place(pgErr), "EXECUTE"):
		return kindUnfit
	}
	return kind
}

// checkResults returns the results, with their sample rows, that the error of a blocking check carries.
func checkResults(err error) string {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.Code == pgerror.FailedCheck {
		return pgErr.Detail
	}
	return ""
}
