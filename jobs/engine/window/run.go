// Package window works one task on one window in one transaction.
//
// The engine's SQL decides what runs and records the result. This package
// adds the steps that SQL cannot take, such as HTTP, through a [Handler].
package window

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // Sites' zones must load on machines that have no zone files.

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// DB is a pool, or the transaction of a dry run.
type DB interface {
	Begin(ctx context.Context) (pgx.Tx, error)
	Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

// Run is one attempt at a row of meta.etl_run.
type Run struct {
	ID        int64  `json:"id"`
	RequestID int64  `json:"request_id"`
	SiteID    int64  `json:"site_id"`
	Task      string `json:"task"`
	Pipeline  string `json:"pipeline"`
	Worker    string `json:"worker"`
	Attempt   int    `json:"attempt"`

	// StepVersion is the version of the worker's handler that is in force. Zero: see [Versions].
	StepVersion int `json:"step_version"`

	// RetriedAt is when someone last retried the request, in microseconds by the database's clock. Zero is never.
	RetriedAt int64 `json:"retried_at"`

	// Start and End bound the window. Zero is open.
	Start time.Time `json:"start"`
	End   time.Time `json:"end"`

	// Keys and Input are what a fetch's planner, or a command, gave the run.
	Keys  []string        `json:"keys"`
	Input json.RawMessage `json:"input"`

	// IsCompared runs record how they changed their rows. A verification is kept only if it did.
	IsCompared     bool `json:"is_compared"`
	IsVerification bool `json:"is_verification"`

	// Params are the request's, over the task's.
	Params Params `json:"params"`

	Zone     *time.Location `json:"-"`
	DayStart time.Duration  `json:"day_start"`

	// TimeLimit ends the attempt, on the server too. Zero is none.
	TimeLimit time.Duration `json:"time_limit"`
}

// ParseRun reads what meta.start_attempt returns.
func ParseRun(details []byte) (Run, error) {
	var parsed struct {
		Run
		TimeZone string `json:"time_zone"`
		// These are microseconds since 1970.
		Start *int64 `json:"start"`
		End   *int64 `json:"end"`
	}
	decoder := json.NewDecoder(bytes.NewReader(details))
	decoder.UseNumber()
	err := decoder.Decode(&parsed)
	parsed.Run.Start, parsed.Run.End = windowEdge(parsed.Start), windowEdge(parsed.End)
	if err == nil {
		parsed.Zone, err = time.LoadLocation(parsed.TimeZone)
	}
	if err != nil {
		return parsed.Run, Permanent(fmt.Errorf("reading the run: %w", err))
	}
	return parsed.Run, nil
}

func windowEdge(microseconds *int64) time.Time {
	if microseconds == nil {
		return time.Time{}
	}
	return time.UnixMicro(*microseconds).UTC()
}

// FormatTime is [time.Time.Format] for a layout that begins with the year. It counts years as PostgreSQL does:
// the one before 1 is 1 BC, and not 0.
func FormatTime(moment time.Time, layout string) string {
	if moment.Year() > 0 {
		return moment.Format(layout)
	}
	return fmt.Sprintf("%04d%s BC", 1-moment.Year(), moment.Format(strings.TrimPrefix(layout, "2006")))
}

// Handler prepares the Go part of a run. It is called before the transaction
// opens, so slow work such as HTTP belongs here. db is for short statements.
type Handler func(ctx context.Context, db DB, run Run) (Work, error)

// Handlers maps a task's worker to its handler. The worker "sql" needs none.
type Handlers map[string]Handler

// Work is what a handler has prepared. Either field may be nil.
type Work struct {
	// Apply runs in the window's transaction, after the task's procedure.
	Apply func(ctx context.Context, tx pgx.Tx) (Outcome, error)
	// Close frees what was prepared, whether or not it was applied.
	Close func()
}

// Span is a half-open stretch of time.
type Span struct{ Start, End time.Time }

// Outcome is added to the run's record.
type Outcome struct {
	Fetched, Loaded, Updated, Skipped, Rejected, Deleted int64

	// Covered is the time that a fetch saw in full. It moves the cursor.
	Covered *Span
	// Leftover keys stay stale for the next request.
	Leftover []string
	// Keys are kept on the run's row, for later tasks of the request.
	Keys []string

	// Note says what a partial run lacks.
	Note string
	// Partial runs commit. With Failed they also fail their request.
	Partial, Failed bool
}
