package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
)

type psqlCommand struct {
	Args []string `arg:"" optional:"" passthrough:"all" help:"Arguments for psql, such as -c 'select 1'."`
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
	args := c.Args
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	}
	return syscall.Exec(program, slices.Concat([]string{"psql", "--dbname=" + target.DSN}, args), os.Environ()) //nolint:gosec // the user's own arguments
}
