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
	TimeZone string `placeholder:"NAME" help:"The zone of times that have no offset. Default: that of the pipeline that reads the table."`
	fileFlags
	FirstYear int  `placeholder:"YEAR" help:"The earliest year that two digits may mean. With 1950, 57 is 1957 and 26 is 2026."`
	Round     bool `help:"Let numbers and times lose the digits that their columns have no room for."`

	Create bool              `help:"Create the table from the file, and show the types that were chosen."`
	Key    []string          `placeholder:"COLUMN" help:"With --create: the primary key, by which later imports match rows."`
	Type   map[string]string `placeholder:"COLUMN=TYPE" help:"With --create: a column's type, instead of the one that would be chosen."`
}

// fileFlags settle what a file cannot say itself.
type fileFlags struct {
	Encoding    string            `placeholder:"NAME" help:"The encoding of a CSV file that is not UTF-8. Chinese Excel writes gb18030."`
	Sheet       string            `placeholder:"NAME" help:"The sheet of a workbook. Default: the one that has the table."`
	DateOrder   sheet.DateOrder   `enum:",dmy,mdy,ymd" default:"" placeholder:"dmy|mdy|ymd" help:"How to read 01/02/2026. Default: as the column's other dates show."`
	DecimalMark sheet.DecimalMark `enum:",point,comma" default:"" placeholder:"point|comma" help:"How to read 1.234. Default: as the column's other numbers show."`
}

func (f fileFlags) options() sheet.Options {
	return sheet.Options{Encoding: f.Encoding, Sheet: f.Sheet, DateOrder: f.DateOrder, DecimalMark: f.DecimalMark}
}

func (c *importTableCommand) stageOptions() (stage.Options, error) {
	options := stage.Options{
		Options: c.options(), Table: c.Table, TimeZone: c.TimeZone, SiteID: c.StoreID,
		Replace: c.Replace, Append: c.Append, Round: c.Round,
	}
	options.FirstYear = c.FirstYear
	switch {
	case c.FirstYear != 0 && (c.FirstYear < 1000 || c.FirstYear > 9900):
		return options, usagef("--first-year takes a year of four digits, such as 1950")
	case c.Create:
		options.Create = &stage.Design{Key: c.Key, Types: c.Type}
	case len(c.Key)+len(c.Type) > 0:
		return options, usagef("--key and --type describe a new table: give --create, or leave them out")
	}
	return options, nil
}

type tableImport struct {
	stage.Summary
	*queue.Result
}

func (c *importTableCommand) Run(ctx context.Context, a *app) error {
	options, err := c.stageOptions()
	if err != nil {
		return err
	}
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
		done.Summary, err = stage.Import(ctx, tx, file, options)
		if err == nil {
			requestIDs, err = stage.EnqueueReaders(ctx, tx, done.Table)
		}
		return err
	})
	if _, ok := errors.AsType[stage.UsageError](err); ok || errors.Is(err, sheet.ErrBadOption) {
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
	if t.Created != "" {
		fmt.Fprint(w, "Created the table:\n\n")
		for _, line := range strings.Split(t.Created, "\n") {
			fmt.Fprintln(w, report.Plain(line))
		}
	}
	for _, cell := range t.Odd {
		fmt.Fprintln(w, "Note:", report.Plain(cell.String()))
	}
	fmt.Fprintf(w, "%s: %s read, %s inserted, %s updated, %s deleted.\n",
		t.Table, report.Count(t.Read, "row"), report.Number(t.Inserted), report.Number(t.Updated), report.Number(t.Deleted))
	if len(t.Ignored) > 0 {
		fmt.Fprintln(w, "Left out, as the table has no such column:", report.Plain(strings.Join(t.Ignored, ", ")))
	}
	if t.Trimmed > 0 {
		fmt.Fprintf(w, "Took the space off the ends of %s.\n", report.Count(t.Trimmed, "text"))
	}
	if len(t.Absent) > 0 {
		fmt.Fprintln(w, "Not in the file:", strings.Join(t.Absent, ", "))
	}
}
