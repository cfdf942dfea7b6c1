package main

import (
	"bytes"
	"strings"
	"testing"

	"strata/sql/deploy"
)

func TestVersionAndCompletion(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"version":                                "strata " + deploy.Version + " (SQL ",
		"completion zsh":                         "#compdef strata\n",
		"completion bash -- do":                  "doctor\n",
		"completion bash -- --json import l":     "ledger\n",
		"completion bash -- run --window-st":     "--window-start\n",
		"completion bash -- run --log-level w":   "warn\n",
		"completion bash -- import table --pg-d": "--pg-dsn\n",
	} {
		var output bytes.Buffer
		if status := execute(t.Context(), strings.Fields(line), &output, &output); status != 0 || !strings.HasPrefix(output.String(), want) {
			t.Errorf("%s: status %d, output %q", line, status, &output)
		}
	}
}
