package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/jackc/pgx/v5"

	"strata/cmd/internal/cli/report"
	"strata/jobs/engine/queue"
	"strata/jobs/source/file/sheet"
	"strata/jobs/source/file/stage"
)

type importTableCommand struct {
	Table    string `arg:"" help:"A table in the schema stg, or a watched one."`
	File     string `arg:"" help:"An .xlsx or CSV file whose header names the table's columns."`
	Replace  bool   `xor:"mode" help:"Also delete the rows that the file lacks."`
	Append   bool   `xor:"mode" help:"Add the file's rows to those of a table that has no primary key."`
	StoreID  *int64 `placeholder:"N" help:"The site that all the file's rows belong to. --replace then spares the other sites."`
	Encoding string `placeholder:"NAME" help:"The encoding of a CSV file that is not UTF-8. Chinese Excel writes gb18030."`
	TimeZone string `placeholder:"NAME" help:"The zone of times that have no offset. Default: that of the pipeline that reads the table."`
}

type tableImport struct {
	stage.Summary
	*queue.Result
}

func (c *importTableCommand) Run(ctx context.Context, a *app) error {
	file, err := os.Open(c.File)
	if err != nil {
		return usagef("%w (the table comes first, then the file)", err)
	}
	defer file.Close() //nolint:errcheck // only read
	pool, err := a.warehouse(ctx)
	if err != nil {
		return err
	}

	var done tableImport
	var requestIDs []int64
	err = pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) (err error) {
		done.Summary, err = stage.Import(ctx, tx, file, stage.Options{
			Table: c.Table, Encoding: c.Encoding, TimeZone: c.TimeZone, SiteID: c.StoreID, Replace: c.Replace, Append: c.Append,
		})
		if err == nil {
			requestIDs, err = stage.EnqueueReaders(ctx, tx, done.Table)
		}
		return err
	})
	if _, ok := errors.AsType[stage.UsageError](err); ok || errors.Is(err, sheet.ErrUnknownEncoding) {
		return usageError{err}
	} else if err != nil {
		return fmt.Errorf("nothing of %s was imported: %w", c.File, err)
	}
	if len(requestIDs) == 0 {
		return a.print(done, done.printSummary)
	}

	a.toResume = finishWithRun
	result, err := a.withWorker(ctx, pool, queue.Config{Handlers: handlers()}, func(worker *queue.Worker, show func(queue.Progress)) (queue.Result, error) {
		return waitForAll(ctx, worker, requestIDs, show)
	})
	if err != nil {
		return fmt.Errorf("%s was imported, but its readers were not redone. %s\n%w", c.File, finishWithRun, err)
	}
	done.Result = &result
	return a.concludeWith(result, done, done.printSummary)
}

func (t tableImport) printSummary(w io.Writer) {
	fmt.Fprintf(w, "%s: %s read, %s inserted, %s updated, %s deleted.\n",
		t.Table, report.Count(t.Read, "row"), report.Number(t.Inserted), report.Number(t.Updated), report.Number(t.Deleted))
	if len(t.Ignored) > 0 {
		fmt.Fprintln(w, "Left out, as the table has no such column:", report.Plain(strings.Join(t.Ignored, ", ")))
	}
	if len(t.Absent) > 0 {
		fmt.Fprintln(w, "Not in the file:", strings.Join(t.Absent, ", "))
	}
}
