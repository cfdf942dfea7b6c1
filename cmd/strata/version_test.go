package main

import (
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
		if output, _ := command(t, 0, strings.Fields(line)...); !strings.HasPrefix(output, want) {
			t.Errorf("%s: got %q", line, output)
		}
	}
}
