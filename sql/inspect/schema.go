package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/sql/deploy"
	"strata/sql/pg/localdb"
	"strata/sql/pg/script"
)

const header = `-- The tables of a freshly deployed database, River's and goose's apart, and then a list of its routines and views,
-- whose source is in procedures/. This file is for reading; "just schema" writes it.
`

// leftOut matches pg_dump's settings, which vary with its version, and what procedures/ already shows.
var leftOut = regexp.MustCompile(`^(SET |SELECT pg_catalog.set_config|(CREATE( OR REPLACE)?|COMMENT ON) (FUNCTION|PROCEDURE|VIEW) )`)

// storageView matches the entities' views, which no file in procedures/ shows as they are.
var storageView = regexp.MustCompile(`^(CREATE|COMMENT ON) VIEW ods\.`)

// psqlCommand matches \restrict, whose key is random.
var psqlCommand = regexp.MustCompile(`(?m)^\\.*$`)

func dumpSchema(ctx context.Context, cluster *localdb.Cluster, pool *pgxpool.Pool) error {
	cmd := exec.CommandContext(ctx, filepath.Join(cluster.Bin, "pg_dump"), "--schema-only", "--no-owner", "--no-privileges",
		"--exclude-schema=river", "--exclude-table=meta.goose_*", cluster.URL(deploy.ScratchDatabase))
	cmd.Stderr = os.Stderr
	dump, err := cmd.Output()
	if err != nil {
		return fmt.Errorf("pg_dump: %w", err)
	}
	rows, _ := pool.Query(ctx, `select routine from meta.etl_routine order by routine collate "C"`) // CollectRows returns the error
	routines, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return err
	}

	fmt.Print(header)
	for _, statement := range script.Split(psqlCommand.ReplaceAllString(string(dump), "")) {
		if !leftOut.MatchString(statement.Text) || storageView.MatchString(statement.Text) {
			fmt.Printf("\n%s;\n", statement.Text)
		}
	}
	fmt.Printf("\n-- %s\n", strings.Join(routines, "\n-- "))
	return nil
}
