// Command strata-bench times Strata beside a bare \copy and a dbt project, on one private PostgreSQL.
//
// To add a case, add a file that calls register.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"strata/cmd/internal/sim/hall"
)

type options struct {
	Case        []string `enum:"${cases}" placeholder:"NAME" help:"Cases to run (default: all): ${enum}."`
	Runs        int      `default:"3" help:"Timings to take the median of."`
	Seed        uint64   `default:"1" help:"Chooses the simulated input."`
	Sites       int      `default:"10" help:"Halls in the large input, and the factor by which the growth cases grow."`
	Days        int      `default:"365" help:"Days of history in each hall."`
	BillsPerDay int      `default:"${size}" help:"Size of each hall."`
	Events      int      `default:"5000000" help:"Size of the clickstream."`
	Steps       int      `default:"100" help:"Length of the engine's chain, and enqueues timed for their latency."`
	Windows     int      `default:"2000" help:"Empty windows for the engine's throughput."`
	Writes      int      `default:"8000" help:"Single-row writes to a watched table; a bulk insert has 20 times as many rows."`
	Orders      int      `default:"1000000" help:"Orders, over two years, that the models read."`
	CopiedRows  int      `default:"5000000" help:"Rows of the table that is copied from another database."`
	Halls       int      `default:"1000" help:"Small halls in the case halls, and the most sites in the case scale."`
	Tasks       int      `default:"500" help:"The most tasks in the case scale."`

	NoPeer  bool     `help:"Time Strata alone, though dbt is on PATH."`
	Strata  string   `type:"existingfile" placeholder:"FILE" help:"The strata program to time (default: build this checkout)."`
	Dir     string   `type:"existingdir" placeholder:"DIR" help:"Where to make the work folder, which holds the inputs and the server (default: the temporary folder)."`
	Setting []string `sep:"none" placeholder:"NAME=VALUE" help:"A PostgreSQL setting for both sides, such as shared_buffers=2GB."`
	Keep    bool     `help:"Leave the work folder and its server behind, for profiling."`
}

func (o *options) Validate() error {
	if min(o.Runs, o.Sites, o.Days, o.BillsPerDay, o.Events, o.Steps, o.Windows, o.Writes, o.Orders, o.CopiedRows) < 1 {
		return errors.New("sizes and --runs must be at least 1")
	}
	if min(o.Halls, o.Tasks) < 10 {
		return errors.New("--halls and --tasks must be at least 10")
	}
	return nil
}

type benchCase struct {
	name string
	run  func(*bench) error
}

var cases []benchCase

// register adds a case. Call it as `var _ = register(...)`.
func register(name string, run func(*bench) error) bool {
	cases = append(cases, benchCase{name, run})
	return true
}

func newParser(o *options) *kong.Kong {
	var names []string
	for _, c := range cases {
		names = append(names, c.name)
	}
	return kong.Must(o, kong.Name("strata-bench"), kong.Description("Times Strata, and prints a Markdown table."),
		kong.Vars{"cases": strings.Join(names, ","), "size": fmt.Sprint(hall.FullSize)})
}

// run prints each result as it comes, so that a later failure loses none.
func run(ctx context.Context, o options, out, log io.Writer) (err error) {
	b := &bench{options: o, ctx: ctx, out: out, log: log}
	defer func() { err = errors.Join(err, b.close()) }()
	if err := b.open(); err != nil {
		return err
	}
	for _, c := range cases {
		if len(o.Case) == 0 || slices.Contains(o.Case, c.name) {
			b.say("case %s", c.name)
			if err := c.run(b); err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
		}
	}
	return nil
}

func main() {
	var o options
	parser := newParser(&o)
	if _, err := parser.Parse(os.Args[1:]); err != nil {
		parser.Errorf("%s", err)
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, o, os.Stdout, os.Stderr)
	stop()
	parser.FatalIfErrorf(err)
}
