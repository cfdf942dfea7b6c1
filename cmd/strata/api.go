package main

import (
	"cmp"
	"os"
	"time"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/fetch"
)

// apiFlags say how this process reaches a pipeline's API. They never go to the database.
type apiFlags struct {
	Base        string            `name:"api-base" placeholder:"URL" help:"The API's address. Default: ${base_variable}, else the source's own."`
	Token       string            `name:"api-token" placeholder:"TOKEN" help:"Its token. ${token_variable} or ${token_variable}_FILE keeps it out of the process list."`
	Headers     map[string]string `name:"api-header" placeholder:"NAME=VALUE" mapsep:"none" help:"An extra request header."`
	Timeout     float64           `name:"api-timeout" default:"30" placeholder:"SECONDS" help:"Time allowed for one reply. Default: 30."`
	PageSize    int               `name:"api-page-size" placeholder:"N" help:"Records a page. Default: the source's most."`
	Retries     int               `name:"api-retry-max" default:"3" placeholder:"N" help:"Further tries at one call. Default: 3."`
	Rate        float64           `name:"api-rate" default:"10" placeholder:"N" help:"Calls a second per token; 0 is unlimited. Default: 10."`
	Concurrency int               `name:"api-concurrency" default:"4" placeholder:"N" help:"Calls at once per token. Default: 4."`
	FetchRoot   string            `placeholder:"DIR" help:"Record the replies in this folder."`
	ExportRoot  string            `placeholder:"DIR" help:"Same as --fetch-root."`
	Pretty      bool              `name:"write-pretty-json" help:"Indent the recordings."`
}

func (f apiFlags) fetcher(pipeline string) (*fetch.Fetcher, error) {
	if f.Timeout <= 0 || f.Concurrency <= 0 || f.PageSize < 0 || f.Retries < 0 || f.Rate < 0 {
		return nil, usagef("--api-timeout and --api-concurrency must be above 0; --api-page-size, --api-retry-max and --api-rate cannot be negative")
	}
	return fetch.New(fetch.Options{
		Pipeline: pipeline, Base: f.Base, Token: f.Token, Headers: f.Headers,
		Timeout: time.Duration(f.Timeout * float64(time.Second)), PageSize: f.PageSize, Retries: f.Retries,
		Rate: f.Rate, Concurrency: f.Concurrency,
		FetchRoot: cmp.Or(f.FetchRoot, f.ExportRoot), Pretty: f.Pretty, Environ: os.Environ(),
	}), nil
}

func handlersWith(fetcher *fetch.Fetcher) window.Handlers {
	all := handlers()
	all["fetch"] = fetcher.Handle
	return all
}
