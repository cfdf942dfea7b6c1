package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"

	"strata/cmd/internal/cli/report"
	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
	"strata/jobs/source/api/fetch"
)

type runCommand struct {
	Pipeline       string   `placeholder:"NAME" help:"The pipeline. Default: that of the tasks or the site, else ${default_pipeline}."`
	StoreID        *int64   `placeholder:"N" help:"The site, which is set up if it is new. Default: every site."`
	Tasks          []string `placeholder:"CODE" help:"Only these tasks or groups."`
	Flow           string   `xor:"layers" placeholder:"NAME" help:"api_full (default), api_ods, api_ods_dwd, ods_dwd, dwd_dws, dwd_dws_index or dwd_index."`
	Layers         []string `xor:"layers" placeholder:"LAYER" help:"Only these layers, such as ODS,DWD."`
	ProcessingMode string   `placeholder:"MODE" help:"increment_only (default), full_window, verify_only or increment_verify."`
	DataSource     string   `enum:",hybrid,online,offline" default:"" placeholder:"SOURCE" help:"hybrid fetches and loads (default); online only records; offline loads recordings."`
	IngestSource   string   `placeholder:"PATH" help:"The recordings to load: a folder, at any depth, or a file."`
	DryRun         bool     `help:"Do all the work, report what would change, and commit nothing."`

	FetchBeforeVerify bool     `help:"With verify_only: also fetch, and so compare the API with ODS."`
	VerifyTables      []string `placeholder:"TABLE" help:"Verify only these tables."`

	Set map[string]string `placeholder:"NAME=VALUE" mapsep:"none" help:"A param of the request, such as run.force_full_update=true."`

	Window windowFlags `embed:"" group:"Window"`
	API    apiFlags    `embed:"" group:"API"`
}

// runResult is a request's result, with the files that were not loaded.
type runResult struct {
	queue.Result
	DryRun       bool     `json:"dry_run"`
	RecordedOnly string   `json:"recorded_only,omitempty"` // the folder, with --data-source online
	UnknownFiles []string `json:"unknown_files"`
	ForeignFiles []string `json:"other_sites_files"`
}

func (c *runCommand) Run(ctx context.Context, a *app) error {
	request, err := c.request()
	if err != nil {
		return err
	}
	pool, err := a.warehouse(ctx)
	if err != nil {
		return err
	}
	if request.Pipeline, err = choosePipeline(ctx, pool, c.Pipeline, c.Tasks, c.StoreID); err != nil {
		return err
	}
	fetcher, err := c.API.fetcher(request.Pipeline)
	if err != nil {
		return err
	}
	var found fetch.Found
	if request.Inputs, err = c.fileInputs(a); err == nil && request.Inputs == nil {
		found, err = c.findRecordings(ctx, pool, &request)
	}
	if err != nil {
		return err
	}

	result := runResult{DryRun: c.DryRun, UnknownFiles: found.Unknown, ForeignFiles: found.Foreign}
	if request.Params["data_source"] == "online" {
		result.RecordedOnly = cmp.Or(c.API.FetchRoot, c.API.ExportRoot)
	}
	if c.DryRun {
		result.Result, err = dryRun(ctx, pool, handlersWith(fetcher), request)
	} else {
		result.Result, err = a.work(ctx, pool, handlersWith(fetcher), request)
	}
	if err != nil {
		return err
	}
	return a.concludeWith(result.Result, result, result.printRest)
}

// request checks the flags against each other, and turns them into a request.
func (c *runCommand) request() (queue.Request, error) {
	params := c.Window.params()
	if c.FetchBeforeVerify {
		params["fetch_before_verify"] = true
	}
	if len(c.VerifyTables) > 0 {
		params["verify_tables"] = strings.Join(c.VerifyTables, ",")
	}
	for name, value := range c.Set {
		params[name] = value
	}
	request := queue.Request{
		SiteID: c.StoreID, Tasks: c.Tasks, Flow: c.Flow, Layers: c.Layers, Mode: c.ProcessingMode, Params: params, AddSites: true,
		Start: cmp.Or(c.Window.Start, c.Set["run.window_override.start"]),
		End:   cmp.Or(c.Window.End, c.Set["run.window_override.end"]),
	}
	delete(params, "run.window_override.start")
	delete(params, "run.window_override.end")

	source := cmp.Or(c.DataSource, c.Set["data_source"])
	if source == "" && c.IngestSource != "" {
		source = "offline"
	}
	switch {
	case source == "offline" && c.IngestSource == "":
		return request, usagef("--data-source offline needs --ingest-source, the folder of recordings")
	case source != "offline" && c.IngestSource != "":
		return request, usagef("--ingest-source goes with --data-source offline, not %s", source)
	case source == "online" && c.API.FetchRoot+c.API.ExportRoot == "":
		return request, usagef("--data-source online only records, so it needs --fetch-root, the folder to record in")
	case source == "online":
		request.Flow, request.Layers = "api_ods", nil
	}
	if source != "" {
		params["data_source"] = source
	}
	return request, nil
}

// findRecordings adds the files under --ingest-source to the request.
func (c *runCommand) findRecordings(ctx context.Context, pool *pgxpool.Pool, request *queue.Request) (fetch.Found, error) {
	if c.IngestSource == "" {
		return fetch.Found{}, nil
	}
	if _, err := os.Stat(c.IngestSource); err != nil {
		return fetch.Found{}, usagef("--ingest-source: %w", err)
	}
	found, err := fetch.Scan(ctx, pool, request.Pipeline, c.IngestSource, c.StoreID)
	if err != nil {
		return found, err
	}
	if len(found.Inputs) == 0 {
		if len(found.Foreign) > 0 {
			return found, fmt.Errorf("the recordings in %s are not of site %d: %s", c.IngestSource, *c.StoreID, some(found.Foreign))
		}
		return found, fmt.Errorf("%s holds no recording that matches an entity. Other .json files: %s", c.IngestSource, cmp.Or(some(found.Unknown), "none"))
	}
	request.Inputs = found.Inputs
	return found, nil
}

// fileInputs reads --ingest-source for an import task that --tasks names, if a shipped pipeline has a reader for it.
func (c *runCommand) fileInputs(a *app) ([]queue.Input, error) {
	for _, pipeline := range shippedPipelines() {
		for _, code := range c.Tasks {
			if read := pipeline.fileReaders[strings.ToUpper(code)]; read != nil {
				return read(a, c.IngestSource, c.StoreID)
			}
		}
	}
	return nil, nil
}

func dryRun(ctx context.Context, pool *pgxpool.Pool, handlers window.Handlers, request queue.Request) (queue.Result, error) {
	tx, err := pool.Begin(ctx)
	if err != nil {
		return queue.Result{}, err
	}
	defer tx.Rollback(context.WithoutCancel(ctx)) //nolint:errcheck // nothing commits, whatever happens here
	request.DryRun = true
	result, err := queue.RunHere(ctx, tx, handlers, request)
	result.RolledBack = true
	return result, asUsage(err)
}

func (r runResult) printRest(w io.Writer) {
	if len(r.UnknownFiles) > 0 {
		fmt.Fprintln(w, "Not loaded, as they match no entity:", some(r.UnknownFiles))
	}
	if len(r.ForeignFiles) > 0 {
		fmt.Fprintln(w, "Not loaded, as they are of another site:", some(r.ForeignFiles))
	}
	if r.RecordedOnly != "" && r.Status == "succeeded" {
		fmt.Fprintln(w, "The replies were only recorded. To load them: strata run --ingest-source", r.RecordedOnly)
	}
	if r.DryRun {
		fmt.Fprintln(w, "This was a dry run: nothing was committed.")
	}
}

// some lists the first names, and counts the rest.
func some(names []string) string {
	const most = 20
	if len(names) > most {
		names = append(slices.Clone(names[:most]), fmt.Sprintf("and %d more", len(names)-most))
	}
	return report.Plain(strings.Join(names, ", "))
}
