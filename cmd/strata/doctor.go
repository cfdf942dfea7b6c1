package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/cmd/internal/cli/report"
	"strata/jobs/source/api/fetch"
	"strata/sql/deploy"
	"strata/sql/pg/localdb"
	"strata/sql/pg/pgerror"
)

type doctorCommand struct {
	Pipeline string   `placeholder:"NAME" help:"The pipeline whose API to check. Default: that of the site, else all that have one."`
	Entity   []string `placeholder:"NAME" help:"Check only these entities, and show their samples however many they are."`
	StoreID  *int64   `placeholder:"N" help:"The site, which need not be set up. Default: every site."`
	API      apiFlags `embed:"" group:"API"`

	findings []fetch.Finding
}

// databaseChecks gives one finding a row.
const databaseChecks = `
	select 'database', status, message from (values
		(case when current_setting('server_version_num')::integer >= 150000 then 'ok' else 'fail' end,
			format('%s on PostgreSQL %s, as %s; 15 or later is needed',
				current_database(), split_part(current_setting('server_version'), ' ', 1), current_user)),
		(case when current_setting('server_encoding') <> 'UTF8' then 'fail' end,
			format('its encoding is %s: create a database with encoding UTF8', current_setting('server_encoding'))),
		(case when current_setting('transaction_read_only')::boolean then 'fail' end,
			'it is read-only: connect to the primary'),
		(case when not has_database_privilege(current_database(), 'create') then 'warn' end,
			'this role cannot create schemas, so it cannot deploy: connect as the owner'),
		(case when not current_setting('autovacuum')::boolean then 'warn' end,
			'autovacuum is off, so the queue will slow down: turn it on')
	) as c (status, message) where status is not null`

// Run changes nothing in the database.
func (c *doctorCommand) Run(ctx context.Context, a *app) error {
	if _, err := c.API.fetcher(""); err != nil {
		return err
	}
	pool, err := a.connect(ctx)
	if err != nil {
		return err
	}
	rows, _ := pool.Query(ctx, databaseChecks)
	if c.findings, err = pgx.CollectRows(rows, pgx.RowToStructByPos[fetch.Finding]); err != nil {
		return err
	}
	if err := c.checkWarehouse(ctx, a, pool); err != nil {
		c.note("warehouse", fetch.Fail, pgerror.Describe(err))
	}

	c.limitSamples()
	err = a.print(c.findings, func(w io.Writer) {
		for _, f := range c.findings {
			fmt.Fprintf(w, "%-4s  %s: %s\n", f.Status, f.Subject, report.Plain(f.Message))
			if f.Sample != nil {
				printSample(w, f.Sample)
			}
		}
	})
	if err == nil && slices.ContainsFunc(c.findings, func(f fetch.Finding) bool { return f.Status == fetch.Fail }) {
		return errReported
	}
	return err
}

// limitSamples leaves out the samples if they are so many that they would bury the findings.
func (c *doctorCommand) limitSamples() {
	const most = 10
	var sampled []*fetch.Finding
	for i := range c.findings {
		if c.findings[i].Sample != nil {
			sampled = append(sampled, &c.findings[i])
		}
	}
	if len(sampled) <= most || len(c.Entity) > 0 {
		return
	}
	for _, f := range sampled {
		f.Sample = nil
	}
	c.note("samples", fetch.OK, "give --entity NAME to see an entity's paging, a record and a SELECT to start from")
}

func printSample(w io.Writer, sample *fetch.Sample) {
	var record bytes.Buffer
	_ = json.Compact(&record, sample.Record) // It was read as JSON.
	if sample.Paging != "" {
		fmt.Fprintf(w, "      paging: %s\n", report.Plain(sample.Paging))
	}
	fmt.Fprintf(w, "      sample: %.600s\n      a SELECT to start from:\n", report.Plain(record.String()))
	for line := range strings.SplitSeq(sample.Select, "\n") {
		fmt.Fprintf(w, "        %s\n", report.Plain(line))
	}
}

func (c *doctorCommand) note(subject, status, message string) {
	c.findings = append(c.findings, fetch.Finding{Subject: subject, Status: status, Message: message})
}

func (c *doctorCommand) checkWarehouse(ctx context.Context, a *app, pool *pgxpool.Pool) error {
	var deployed bool
	if err := pool.QueryRow(ctx, "select to_regclass('etl.sites') is not null").Scan(&deployed); err != nil {
		return err
	}
	if deployed {
		if err := deploy.Ensure(ctx, pool, a.logger); err != nil {
			return err
		}
		c.note("warehouse", fetch.OK, "deployed by this version of strata")
		pipelines, err := c.pipelines(ctx, pool)
		for i := 0; err == nil && i < len(pipelines); i++ {
			fetcher, _ := c.API.fetcher(pipelines[i]) // Run has checked the flags.
			err = c.checkAPI(ctx, pool, pipelines[i], fetcher)
		}
		return err
	}

	c.note("warehouse", fetch.Warn, "not set up yet: strata deploy or strata run will do that. "+
		"With --store-id, the API is checked against the shipped mapping")
	if c.StoreID == nil {
		return nil
	}
	fetcher, _ := c.API.fetcher(defaultPipeline) // Before Scratch, which clears the settings from the environment.
	return deploy.Scratch(ctx, deploy.Options{Logger: a.logger}, func(_ *localdb.Cluster, scratch *pgxpool.Pool) error {
		return c.checkAPI(ctx, scratch, defaultPipeline, fetcher)
	})
}

// pipelines returns those whose APIs are checked. Flags that hold an address or a secret are for one pipeline only.
func (c *doctorCommand) pipelines(ctx context.Context, pool *pgxpool.Pool) ([]string, error) {
	_, err := pool.Exec(ctx, `
		select meta.check_name('entity', name, array(select entity from meta.etl_endpoint))
		from unnest($1::text[]) as name`, c.Entity)
	if err != nil {
		return nil, err
	}
	if c.Pipeline != "" || c.StoreID != nil || c.API.Base+c.API.Token != "" || len(c.API.Headers) > 0 {
		pipeline, err := choosePipeline(ctx, pool, c.Pipeline, nil, c.StoreID)
		return []string{pipeline}, err
	}
	rows, _ := pool.Query(ctx, `
		select distinct s.pipeline from meta.etl_source as s join meta.etl_endpoint as e using (source)
		where coalesce(e.entity = any ($1), true) order by 1`, c.Entity)
	return pgx.CollectRows(rows, pgx.RowTo[string])
}

func (c *doctorCommand) checkAPI(
	ctx context.Context, pool *pgxpool.Pool, pipeline string, fetcher *fetch.Fetcher,
) error {
	var sites []int64
	if c.StoreID != nil {
		sites = []int64{*c.StoreID}
	} else if err := pool.QueryRow(ctx, "select array(select site_id from etl.sites where pipeline = $1 order by 1)",
		pipeline).Scan(&sites); err != nil {
		return err
	}
	if len(sites) == 0 {
		c.note(pipeline, fetch.Warn, "it has no site yet: give --store-id to check its API")
	}
	for _, site := range sites {
		findings, err := fetcher.Diagnose(ctx, pool, pipeline, site, c.Entity...)
		if err != nil {
			return err
		}
		for _, f := range findings {
			if site != 0 { // That of a pipeline without sites.
				f.Subject = fmt.Sprintf("site %d, %s", site, f.Subject)
			}
			c.findings = append(c.findings, f)
		}
	}
	return nil
}
