package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/cmd/internal/cli/config"
	"strata/cmd/internal/cli/report"
	"strata/jobs/engine/queue"
	"strata/jobs/source/api/fetch"
	"strata/sql/deploy"
	"strata/sql/pg/localdb"
)

// demoDatabase is in the local cluster, beside the one that other commands use by default.
const demoDatabase = "strata_demo"

type demoCommand struct {
	Pipeline string `arg:"" optional:"" enum:"${pipelines}" default:"${default_pipeline}" help:"What to show: ${pipelines}."`
	Reset    bool   `help:"Drop the demo's database first, with all that you changed in it."`
	Serve    bool   `help:"Load both pipelines, then serve the console on them until stopped."`

	Console consoleFlags `embed:"" group:"Console"`
}

// demoResult is what a demo prints.
type demoResult struct {
	Title    string       `json:"title"`
	Database string       `json:"database"`
	Request  queue.Result `json:"request"`
	Tables   []demoTable  `json:"tables"`

	// queries are to try in psql, and commands in the shell, without the program's name.
	queries, commands []string
	// fetcher reaches the simulated API, which lasts as long as the command.
	fetcher *fetch.Fetcher
}

// demoTable is a query and its result. Every column is text, and its name is its heading.
type demoTable struct {
	Title   string     `json:"title"`
	Columns []string   `json:"columns"`
	Rows    [][]string `json:"rows"`

	sql string
}

func (*demoCommand) standalone() {}

func (c *demoCommand) Run(ctx context.Context, a *app) error {
	if a.database != (config.Database{}) {
		return usagef("the demo writes invented data, so it only uses a local database of its own: leave out the --pg-* flags")
	}
	var server *consoleServer
	if c.Serve {
		var err error
		if server, err = c.Console.open(ctx, a); err != nil {
			return err
		}
	}
	localdb.IgnoreEnvironment()
	cluster, err := localdb.Start(ctx, localdb.Config{Logger: a.setupLogger()})
	if err != nil {
		return err
	}
	pool, err := c.open(ctx, a, cluster)
	if err != nil {
		return err
	}
	if c.Serve {
		return serveDemo(ctx, a, pool, server)
	}
	shipped := shippedPipelines()
	chosen := slices.IndexFunc(shipped, func(p shippedPipeline) bool { return p.name == c.Pipeline })
	result, err := shipped[chosen].demo(ctx, a, pool)
	if err != nil {
		return err
	}
	if result.Request.Status != "succeeded" {
		return a.conclude(result.Request)
	}
	result.Database = cluster.URL(demoDatabase)
	for i := range result.Tables {
		if err := result.Tables[i].read(ctx, pool); err != nil {
			return err
		}
	}
	report.Problems(a.stderr, result.Request.Problems)
	return a.print(result, func(w io.Writer) { result.print(w, filepath.Join(cluster.Bin, "psql")) })
}

func (c *demoCommand) open(ctx context.Context, a *app, cluster *localdb.Cluster) (*pgxpool.Pool, error) {
	if c.Reset {
		admin, err := a.connectTo(ctx, config.Target{DSN: cluster.AdminURL("postgres")})
		if err != nil {
			return nil, err
		}
		if _, err := admin.Exec(ctx, "drop database if exists "+demoDatabase+" with (force)"); err != nil {
			return nil, err
		}
	}
	url, err := cluster.Database(ctx, demoDatabase)
	if err != nil {
		return nil, err
	}
	pool, err := a.connectTo(ctx, config.Target{DSN: url})
	if err != nil {
		return nil, err
	}
	if _, err := deploy.Run(ctx, pool, deploy.Options{Logger: a.logger}); err != nil {
		return nil, fmt.Errorf("%w\nTo start the demo afresh: %s demo --reset", err, programName())
	}
	return pool, nil
}

func (t *demoTable) read(ctx context.Context, pool *pgxpool.Pool) error {
	rows, err := pool.Query(ctx, t.sql, pgx.QueryExecModeSimpleProtocol) // so that every value comes as text
	if err != nil {
		return err
	}
	for _, field := range rows.FieldDescriptions() {
		t.Columns = append(t.Columns, field.Name)
	}
	t.Rows, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (cells []string, _ error) {
		for _, value := range row.RawValues() {
			cells = append(cells, string(value))
		}
		return cells, nil
	})
	return err
}

func (r demoResult) print(w io.Writer, psql string) {
	fmt.Fprintf(w, "%s\n%s\n", r.Title, describeLoad(r.Request))
	for _, table := range r.Tables {
		rows := make([][]string, len(table.Rows))
		for i, row := range table.Rows {
			for _, cell := range row {
				rows[i] = append(rows[i], withThousands(cell))
			}
		}
		fmt.Fprintf(w, "\n%s\n", table.Title)
		var text strings.Builder
		report.Table(&text, table.Columns, rows)
		for line := range strings.Lines(text.String()) {
			fmt.Fprint(w, "  ", line)
		}
	}
	fmt.Fprintf(w, "\nTry next\n  %s '%s'\n", psql, r.Database)
	for _, query := range r.queries {
		fmt.Fprintln(w, "   ", query)
	}
	for _, command := range r.commands {
		fmt.Fprintln(w, " ", programName(), command)
	}
}

func describeLoad(result queue.Result) string {
	var windows, read, written int64
	for _, task := range result.Tasks {
		windows += task.Windows
		written += task.Loaded + task.Updated + task.Deleted
		if task.Layer == "ODS" {
			read += task.Fetched
		}
	}
	if written == 0 {
		return fmt.Sprintf("Checked %s in %.1f s: nothing changed.", report.Count(read, "record"), result.Seconds)
	}
	return fmt.Sprintf("Read %s and ran %s in %s in %.1f s.",
		report.Count(read, "record"), report.Count(int64(len(result.Tasks)), "task"), report.Count(windows, "window"), result.Seconds)
}

var amountCell = regexp.MustCompile(`^(-?)(\d+)(\.\d\d)$`)

func withThousands(cell string) string {
	if parts := amountCell.FindStringSubmatch(cell); parts != nil {
		if whole, err := strconv.ParseInt(parts[2], 10, 64); err == nil {
			return parts[1] + report.Number(whole) + parts[3]
		}
	}
	return cell
}

// programName is how the user starts this program: one that go run built is on no PATH.
func programName() string {
	if strings.Contains(os.Args[0], "go-build") {
		return "go run ./cmd/strata"
	}
	return os.Args[0]
}
