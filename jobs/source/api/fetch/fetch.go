// Package fetch is the worker of every endpoint's task. It gets a window's
// records from the API or from a file, before the transaction, and lands them in it.
package fetch

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
	"strata/jobs/source/api/land"
	"strata/jobs/source/api/recording"
)

// Options are a process's API settings. None of them reaches the database.
type Options struct {
	// Pipeline is the command's. Base, Token and Headers are for its own source and go to no other.
	Pipeline    string
	Base, Token string
	Headers     map[string]string

	// Timeout ends one HTTP call. Default: 30 seconds.
	Timeout time.Duration
	// PageSize asks for smaller pages than the source's page_size, which is also the most.
	PageSize int
	// Retries is how often a call is repeated before its window fails. Zero is never.
	Retries int
	// Rate is the calls a second for each token. Zero is no limit, which a service may punish.
	Rate float64
	// Concurrency is the calls at once for each token. Default: 4.
	Concurrency int

	// FetchRoot is the folder for recordings. Default: none are written.
	FetchRoot string
	// Pretty indents recordings.
	Pretty bool

	// Environ holds the variables that sources name, as NAME=value. Default: none.
	Environ []string
}

// Fetcher holds what a process's fetches share: connections, tokens and their limits.
type Fetcher struct {
	options Options
	environ map[string]string
	client  *http.Client

	// countsFromOne has the entities that are known to have no page 0 of its own.
	countsFromOne sync.Map

	mu     sync.Mutex
	limits map[tokenKey]*limits
	grants map[grantKey]*grant
	noted  map[siteKey]string // The token that Queues last saw.
}

// New returns a fetcher.
func New(options Options) *Fetcher {
	options.Timeout = cmp.Or(options.Timeout, 30*time.Second)
	options.Concurrency = cmp.Or(max(options.Concurrency, 0), 4)
	return &Fetcher{
		options: options, environ: variables(options.Environ), client: newClient(options),
		limits: map[tokenKey]*limits{}, grants: map[grantKey]*grant{}, noted: map[siteKey]string{},
	}
}

// input is what a command gives a run that replays a file.
type input struct {
	File string `json:"file"`
}

// result is what a run has gathered.
type result struct {
	seen    *feed.Observation
	outcome window.Outcome
}

// Handle is the [window.Handler] of the worker "fetch".
func (f *Fetcher) Handle(ctx context.Context, db window.DB, run window.Run) (window.Work, error) {
	var in input
	if err := json.Unmarshal(run.Input, &in); err != nil && run.Input != nil {
		return window.Work{}, window.Permanent(err)
	}
	endpoints, err := feed.Endpoints(ctx, db, run.Pipeline, run.Task)
	if err != nil {
		return window.Work{}, err
	}

	r := &result{}
	if in.File != "" {
		r.seen, err = recording.Read(ctx, endpoints[0], run, in.File)
	} else {
		err = f.fetch(ctx, db, run, endpoints[0], r)
	}
	return window.Work{
		Close: r.close,
		Apply: func(ctx context.Context, tx pgx.Tx) (window.Outcome, error) { return r.apply(ctx, tx, run) },
	}, err
}

func (r *result) apply(ctx context.Context, tx pgx.Tx, run window.Run) (window.Outcome, error) {
	o, outcome := r.seen, r.outcome
	if o == nil {
		return outcome, nil
	}
	outcome.Fetched = int64(o.Rows)
	switch {
	case o.Incomplete != "" && o.Origin != feed.API:
		outcome.Partial = true
		outcome.Note = o.Origin + " is incomplete (" + o.Incomplete + "): its records were loaded, " +
			"but it deletes and covers nothing"
	case o.Incomplete != "":
		outcome.Failed = true
		outcome.Note = "the answer stayed incomplete (" + o.Incomplete + "): nothing was deleted, " +
			"and the window is not counted as covered. Run it again later"
	}
	if !recordsOnly(run) {
		outcome.Covered = land.Coverage(run, o)
		err := land.Apply(ctx, tx, run, o, &outcome)
		return outcome, err
	}
	if len(o.Endpoint.Details) > 0 {
		outcome.Keys = o.Keys()
	}
	return outcome, nil
}

func (r *result) close() {
	if r.seen != nil {
		r.seen.Close()
	}
}

func recordsOnly(run window.Run) bool { return run.Params.String("data_source", "") == "online" }
