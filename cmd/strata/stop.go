package main

import (
	"context"
	"fmt"
	"io"

	"strata/sql/pg/localdb"
)

type stopCommand struct{}

func (stopCommand) Run(ctx context.Context, a *app) error {
	stopped, err := localdb.Stop(ctx, localdb.Config{})
	if err != nil {
		return err
	}
	return a.print(map[string]bool{"stopped": stopped}, func(w io.Writer) {
		if stopped {
			fmt.Fprintln(w, "The local database is stopped. Its data is kept, and the next command starts it again.")
		} else {
			fmt.Fprintln(w, "The local database is not running.")
		}
	})
}
