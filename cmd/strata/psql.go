package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

type psqlCommand struct {
	Args []string `arg:"" optional:"" help:"Arguments for psql, such as -c 'select 1'."`
}

// shieldPsqlArgs puts psql's own arguments behind "--", where they are not read as Strata's flags.
func shieldPsqlArgs(args []string) []string {
	var ours, theirs []string
	var isPsql bool
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case strings.HasPrefix(arg, "--pg-") && !strings.Contains(arg, "=") && i+1 < len(args):
			ours = append(ours, arg, args[i+1])
			i++
		case strings.HasPrefix(arg, "--pg-") || arg == "--help":
			ours = append(ours, arg)
		case !isPsql && arg != "psql":
			return args
		case !isPsql:
			ours, isPsql = append(ours, arg), true
		case arg != "--":
			theirs = append(theirs, arg)
		}
	}
	return slices.Concat(ours, []string{"--"}, theirs)
}

// Run replaces this process by psql, which then owns the terminal, Ctrl-C and the exit status.
func (c *psqlCommand) Run(ctx context.Context, a *app) error {
	target, bin, err := a.target(ctx)
	if err != nil {
		return err
	}
	program, err := exec.LookPath("psql")
	if bin != "" {
		if own, ownErr := exec.LookPath(filepath.Join(bin, "psql")); ownErr == nil {
			program, err = own, nil
		}
	}
	if err != nil {
		return errors.New("psql is not on PATH: install PostgreSQL's client programs")
	}
	if target.Password != "" {
		if err := os.Setenv("PGPASSWORD", target.Password); err != nil {
			return err
		}
	}
	return syscall.Exec(program, slices.Concat([]string{"psql", "--dbname=" + target.DSN}, c.Args), os.Environ()) //nolint:gosec // the user's own arguments
}
