// Inspect deploys the project's SQL into a throw-away server and looks it over. Run it from the project's root:
//
//	go run ./sql/inspect routines [FOLDER...]   check every PL/pgSQL routine, and the folders', with plpgsql_check
//	go run ./sql/inspect schema                 print the schema dump
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/jackc/pgx/v5/pgxpool"

	"strata/sql/deploy"
	"strata/sql/pg/localdb"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	inspections := map[string]func(context.Context, *localdb.Cluster, *pgxpool.Pool) error{"routines": checkRoutines, "schema": dumpSchema}
	if len(args) == 0 || inspections[args[0]] == nil {
		return errors.New("usage: inspect routines [FOLDER...] | inspect schema")
	}
	var options deploy.Options
	for _, dir := range args[1:] {
		folder, err := deploy.ReadFolder(dir)
		if err != nil {
			return err
		}
		options.Folders = append(options.Folders, folder)
	}
	return deploy.Scratch(ctx, options, func(cluster *localdb.Cluster, pool *pgxpool.Pool) error {
		return inspections[args[0]](ctx, cluster, pool)
	})
}
