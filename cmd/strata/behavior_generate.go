package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"strata/cmd/internal/cli/report"
	"strata/cmd/internal/sim/shoppers"
)

type generateBehaviorCommand struct {
	File   string `arg:"" help:"A new file, or - for standard output."`
	Events int64  `default:"1000000" help:"Lines to write."`
	Days   int    `default:"9" help:"Days that they are spread over."`
	Start  string `default:"2017-11-25" help:"The first day."`
	Seed   uint64 `default:"1" help:"The same seed and sizes give the same file."`
}

func (*generateBehaviorCommand) standalone() {}

func (c *generateBehaviorCommand) Run(ctx context.Context, a *app) error {
	start, err := time.ParseInLocation(time.DateOnly, c.Start, shoppers.DefaultStart.Location())
	if err != nil || c.Events < 1 || c.Days < 1 || c.Days > 10_000 {
		return usagef("give --start as a date such as 2017-11-25, --events of at least 1, and --days from 1 to 10000")
	}
	config := shoppers.Config{Seed: c.Seed, Events: c.Events, Start: start, Days: c.Days}
	if c.File == "-" {
		return shoppers.Write(ctx, a.stdout, config)
	}
	if err := shoppers.WriteFile(ctx, c.File, config); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already: give another name", c.File)
	} else if err != nil {
		return err
	}
	return a.print(map[string]any{"file": c.File, "events": c.Events}, func(w io.Writer) {
		fmt.Fprintf(w, "Wrote %s to %s.\n", report.Count(c.Events, "event"), c.File)
	})
}
