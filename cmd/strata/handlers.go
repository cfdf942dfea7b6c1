package main

import (
	"strata/jobs/ledger"
	"strata/jobs/smooth"
	"strata/jobs/window"
)

// handlers lists the steps that are written in Go, by the name that tasks give as their worker.
func handlers() window.Handlers {
	return window.Handlers{"smooth": smooth.Handle, "ledger": ledger.Handle}
}
