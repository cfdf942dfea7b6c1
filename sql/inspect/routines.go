package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/sql/deploy"
	"strata/sql/pg/localdb"
	"strata/sql/sqltest"
)

//go:embed routines.sql
var routinesQuery string

func checkRoutines(ctx context.Context, cluster *localdb.Cluster, pool *pgxpool.Pool) error {
	if err := sqltest.Prepare(ctx, pool); err != nil {
		return err
	}
	admin, err := pgx.Connect(ctx, cluster.AdminURL(deploy.ScratchDatabase))
	if err != nil {
		return err
	}
	defer admin.Close(ctx)
	if _, err := admin.Exec(ctx, "create extension plpgsql_check; create table stand_in ()"); err != nil {
		return fmt.Errorf("%w; on Debian, install postgresql-N-plpgsql-check", err)
	}
	var checked int
	var faults []string
	if err := admin.QueryRow(ctx, routinesQuery).Scan(&checked, &faults); err != nil {
		return err
	}
	if len(faults) > 0 {
		return errors.New(strings.Join(faults, "\n"))
	}
	fmt.Printf("plpgsql_check: %d routines, no errors or warnings\n", checked)
	return nil
}
