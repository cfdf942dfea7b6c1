package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"strata/cmd/internal/cli/report"
	"strata/jobs/engine/queue"
	"strata/jobs/pipeline/feiqiu/ledger"
	"strata/jobs/source/file/sheet"
)

type importLedgerCommand struct {
	File    string `arg:"" optional:"" help:"An .xlsx or CSV file."`
	StoreID *int64 `placeholder:"N" help:"The site that the ledger belongs to."`
	fileFlags
	From           time.Time `and:"period" xor:"replaced" format:"2006-01-02" placeholder:"DAY" help:"The first day of the period that the file replaces. Default: only the days that it mentions."`
	To             time.Time `and:"period" format:"2006-01-02" placeholder:"DAY" help:"The last day of that period."`
	ReplaceBuckets bool      `xor:"replaced" help:"Replace each whole 30-day bucket that the file touches, not only its days."`
	Template       bool      `help:"Write an empty ledger to the file (default: ledger.xlsx) instead. With --store-id it lists the assistants."`
}

func (c *importLedgerCommand) Run(ctx context.Context, a *app) error {
	if c.Template {
		return c.writeTemplate(ctx, a)
	} else if c.File == "" || c.StoreID == nil {
		return usagef("give the ledger's file and --store-id, or --template for an empty ledger")
	}
	file, err := readLedger(c.File, c.options())
	if err != nil {
		return err
	}
	file.ReplaceBuckets = c.ReplaceBuckets
	if !c.From.IsZero() {
		file.FirstDay, file.LastDay = c.From.Format(time.DateOnly), c.To.Format(time.DateOnly)
	}

	pool, err := a.warehouse(ctx)
	if err != nil {
		return err
	}
	summary, err := ledger.Import(ctx, pool, *c.StoreID, file, func(request queue.Request) (queue.Result, error) {
		return a.work(ctx, pool, handlers(), request)
	})
	if err != nil {
		return err
	}
	return a.concludeWith(summary.Result, summary, func(w io.Writer) {
		fmt.Fprintf(w, "Imported %s; replaced %s.\n", report.Count(summary.Loaded, "row"), report.Count(summary.Replaced, "earlier row"))
		if len(summary.UnknownIDs) > 0 {
			fmt.Fprintf(w, "Not known at site %d, so check for typing errors: %s\n", *c.StoreID, strings.Join(summary.UnknownIDs, ", "))
		}
		if len(summary.FutureRows) > 0 {
			fmt.Fprintln(w, "Dated over a week ahead, so check the year: rows", summary.FutureRows)
		}
		if len(summary.IdenticalRows) > 0 {
			fmt.Fprintln(w, "Identical, so check that none was entered twice: rows", summary.IdenticalRows)
		}
	})
}

// ledgerInputs is the [fileReader] with which strata run works the ledger's task.
func ledgerInputs(a *app, path string, siteID *int64) ([]queue.Input, error) {
	if !slices.Contains([]string{".xlsx", ".csv"}, strings.ToLower(filepath.Ext(path))) {
		fmt.Fprintln(a.stderr, ledger.Task,
			"has nothing to import: give an .xlsx or .csv file as --ingest-source, or use strata import ledger.")
		return nil, nil
	} else if siteID == nil {
		return nil, usagef("a ledger needs --store-id")
	}
	file, err := readLedger(path, sheet.Options{})
	if err != nil {
		return nil, fmt.Errorf("%w\nstrata import ledger has the options for reading it", err)
	}
	return []queue.Input{{Task: ledger.Task, SiteID: *siteID, Input: file}}, nil
}

func readLedger(path string, options sheet.Options) (ledger.File, error) {
	source, err := os.Open(path) //nolint:gosec // the user chose the file
	if err != nil {
		return ledger.File{}, usageError{err}
	}
	defer source.Close() //nolint:errcheck // only read
	file, err := ledger.Read(source, filepath.Base(path), options)
	if errors.Is(err, sheet.ErrBadOption) {
		err = usageError{err}
	}
	return file, err
}

func (c *importLedgerCommand) writeTemplate(ctx context.Context, a *app) error {
	var assistants []ledger.Assistant
	if c.StoreID != nil {
		pool, err := a.warehouse(ctx)
		if err != nil {
			return err
		}
		if assistants, err = ledger.Assistants(ctx, pool, *c.StoreID); err != nil {
			return err
		}
	}
	return writeLedgerTemplate(a, cmp.Or(c.File, "ledger.xlsx"), assistants)
}

// writeLedgerTemplate never overwrites, since the file may be a ledger that has been filled in.
func writeLedgerTemplate(a *app, path string, assistants []ledger.Assistant) error {
	if !strings.EqualFold(filepath.Ext(path), ".xlsx") {
		return usagef("the template is a workbook, since CSV cannot keep Excel from rounding ids: end its name in .xlsx")
	}
	var content bytes.Buffer
	if err := ledger.WriteTemplate(&content, assistants); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666) //nolint:gosec // the user chose the file, which holds no data
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already: give another name", path)
	} else if err != nil {
		return err
	}
	_, err = content.WriteTo(file)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return a.print(map[string]string{"file": path}, func(w io.Writer) { fmt.Fprintln(w, "Wrote", path) })
}
