package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/cmd/internal/cli/export"
	"strata/cmd/internal/cli/progress"
	"strata/cmd/internal/cli/report"
	"strata/jobs/engine/window"
)

type exportCommand struct {
	Table    string `arg:"" help:"A table or view, such as ${example_table}."`
	Output   string `short:"o" aliases:"out" placeholder:"FILE" help:"Default: standard output."`
	Format   string `enum:",csv,xlsx" default:"" placeholder:"csv|xlsx" help:"Default: by the file's ending, else csv."`
	Where    string `placeholder:"SQL" help:"Only the rows that meet this condition."`
	TimeZone string `placeholder:"NAME" help:"The zone in which times are shown. Default: that of the table's pipeline."`
}

func (c *exportCommand) Run(ctx context.Context, a *app) error {
	toStdout := c.Output == "" || c.Output == "-"
	options := export.Options{Format: c.Format, NoBOM: toStdout}
	if ending := strings.ToLower(filepath.Ext(c.Output)); c.Format == "" && ending == ".xlsx" {
		options.Format = "xlsx"
	} else if c.Format == "" && ending == ".xls" {
		return usagef("end the file's name in .xlsx or .csv")
	}
	if toStdout && a.json {
		return usagef("--json reports on a file that was written, and the rows are never JSON: give --output, or leave --json out")
	}
	if toStdout && options.Format == "xlsx" && progress.IsTerminal(a.stdout) {
		return usagef("a workbook needs a file: give --output")
	}
	if _, err := time.LoadLocation(c.TimeZone); err != nil { // PostgreSQL would take UTC+8 for eight hours west.
		return usagef("%w: use UTC or a name such as Asia/Shanghai", err)
	}
	pool, err := a.connect(ctx)
	if err != nil {
		return err
	}
	sql, zone, err := c.query(ctx, pool)
	if err != nil {
		return err
	}
	if options.Zone = cmp.Or(c.TimeZone, zone); options.Zone == "" && options.Format == "xlsx" {
		fmt.Fprintln(a.stderr, "Times are in UTC, as the table's zone is not known here. --time-zone names another.")
	}

	var count int64
	write := func(w io.Writer) (err error) {
		count, err = export.Query(ctx, pool, w, options, sql)
		return asUsage(err)
	}
	if toStdout {
		return write(a.stdout)
	}
	if err := replaceFile(c.Output, write); err != nil {
		return err
	}
	return a.print(map[string]any{"file": c.Output, "rows": count}, func(w io.Writer) {
		fmt.Fprintf(w, "Wrote %s to %s.\n", report.Count(count, "row"), c.Output)
	})
}

// query selects the table in the order of its key. A name without a schema is looked for in all of them.
func (c *exportCommand) query(ctx context.Context, db window.DB) (sql, zone string, err error) {
	type relation struct{ Name, Key string }
	rows, _ := db.Query(ctx, `
		select format('%I.%I', n.nspname, c.relname), coalesce((
			select string_agg(quote_ident(a.attname), ', ' order by array_position(k.conkey, a.attnum))
			from pg_constraint as k join pg_attribute as a on a.attrelid = c.oid and a.attnum = any (k.conkey)
			where k.conrelid = c.oid and k.contype = 'p'), '')
		from pg_class as c join pg_namespace as n on n.oid = c.relnamespace
		where c.relkind in ('r', 'p', 'v', 'm', 'f') and parse_ident($1) in (array[n.nspname, c.relname]::text[], array[c.relname]::text[])
		order by 1`, c.Table)
	found, err := pgx.CollectRows(rows, pgx.RowToStructByPos[relation])
	switch {
	case err != nil:
		return "", "", asUsage(err)
	case len(found) == 0:
		return "", "", usagef("there is no table or view %s: etl.catalog lists them", c.Table)
	case len(found) > 1:
		return "", "", usagef("%s could be %s or %s: name it with its schema", c.Table, found[0].Name, found[1].Name)
	}

	sql = "select * from " + found[0].Name
	if c.Where != "" {
		sql += " where " + c.Where
	}
	if found[0].Key != "" {
		sql += "\norder by " + found[0].Key
	}
	// A view or an input has no task, and gets the zone that all pipelines share. A reader who may not see the tasks gets UTC.
	if db.QueryRow(ctx, `
		select coalesce(
			(select min(time_zone) from meta.etl_task_config join etl.sites using (pipeline) where $1 = any (targets) having count(distinct time_zone) = 1),
			(select min(time_zone) from meta.etl_pipeline having count(distinct time_zone) = 1), '')`, found[0].Name).Scan(&zone) != nil {
		zone = ""
	}
	return sql, zone, nil
}

// replaceFile leaves an existing file as it is unless write succeeds.
func replaceFile(path string, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		pipe, err := os.OpenFile(path, os.O_WRONLY, 0) //nolint:gosec // the user chose the file
		if err != nil {
			return err
		}
		return errors.Join(write(pipe), pipe.Close())
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".strata-export-")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(draft.Name()) //nolint:errcheck // it is gone if all went well
	if old, err := os.Stat(path); err == nil {
		_ = draft.Chmod(old.Mode().Perm()) // Some file systems have no modes.
	}
	if err := errors.Join(write(draft), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
