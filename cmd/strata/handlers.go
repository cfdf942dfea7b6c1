package main

import (
	"strata/jobs/engine/window"
	"strata/jobs/pipeline/feiqiu/ledger"
	"strata/jobs/pipeline/feiqiu/smooth"
)

// handlers lists the steps that are written in Go, by the name that tasks give as their worker.
func handlers() window.Handlers {
	return window.Handlers{"smooth": smooth.Handle, "ledger": ledger.Handle}
}
