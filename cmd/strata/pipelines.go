package main

import (
	"context"
	"maps"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
	"strata/jobs/pipeline/feiqiu/ledger"
	"strata/jobs/pipeline/feiqiu/smooth"
)

// This file lists all that the shipped pipelines add to the program. Their code is in the files that start with
// their names, and no other file names them.

// shippedPipeline is what one pipeline adds to the general commands.
type shippedPipeline struct {
	name string
	// handlers are the steps in Go that every worker can take, by the name that tasks give as their worker.
	handlers window.Handlers
	// versions are those of the handlers that compute figures.
	versions window.Versions
	// fileReaders turn strata run's --ingest-source into the input of an import task, by the task's code.
	fileReaders map[string]fileReader
	// demo loads invented data into the demo's database, and says what to show of it.
	demo func(context.Context, *app, *pgxpool.Pool) (demoResult, error)
}

// fileReader returns no input, and no error, for a path that is not its kind of file.
type fileReader func(a *app, path string, siteID *int64) ([]queue.Input, error)

// defaultPipeline is meant where neither the command nor the database names one. It has an API.
const defaultPipeline = "feiqiu"

func shippedPipelines() []shippedPipeline {
	return []shippedPipeline{
		{
			name:        "feiqiu",
			handlers:    window.Handlers{"smooth": smooth.Handle, "ledger": ledger.Handle},
			versions:    window.Versions{"smooth": smooth.Version},
			fileReaders: map[string]fileReader{ledger.Task: ledgerInputs},
			demo:        demoHall,
		},
		// Its files are on the machine of strata import behavior, so only that command has its handler.
		{name: "behavior", demo: demoShop},
	}
}

// importCommand has a subcommand for each kind of file.
type importCommand struct {
	Ledger   importLedgerCommand   `cmd:"" help:"Import the manual ledger of top-ups that assistants earned."`
	Behavior importBehaviorCommand `cmd:"" help:"Import clickstream files, or withdraw them."`
	Table    importTableCommand    `cmd:"" help:"Import a CSV or xlsx file into a table of your own."`
}

type generateCommand struct {
	Behavior generateBehaviorCommand `cmd:"" help:"Write an invented clickstream file."`
}

// pipelineWords fill the gaps in the general commands' flags and help.
func pipelineWords() kong.Vars {
	var names []string
	for _, pipeline := range shippedPipelines() {
		names = append(names, pipeline.name)
	}
	return kong.Vars{
		"pipelines":        strings.Join(names, ", "),
		"default_pipeline": defaultPipeline,
		"base_variable":    "FEIQIU_API_BASE",
		"token_variable":   "FEIQIU_TOKEN",
		"recorded":         "calls and the ledger",
		"example_table":    "ads.ads_kpi_dashboard",
	}
}

// handlers gathers those of all shipped pipelines.
func handlers() window.Handlers {
	all := window.Handlers{}
	for _, pipeline := range shippedPipelines() {
		maps.Copy(all, pipeline.handlers)
	}
	return all
}

// stepVersions gathers those of all shipped pipelines.
func stepVersions() window.Versions {
	all := window.Versions{}
	for _, pipeline := range shippedPipelines() {
		maps.Copy(all, pipeline.versions)
	}
	return all
}
