package monitor

import (
	"context"
	"net/http"
	"strconv"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// gauge is a query that gives a value and the labels' values for each series.
type gauge struct {
	name, help string
	labels     []string
	query      string
}

var site = []string{"pipeline", "site_id"}

// gauges describe the warehouse, not the process, so every worker gives the same values.
var gauges = []gauge{
	{"workers", "Live workers.", nil, "select count(*), '{}'::text[] from etl.workers where is_alive"},
	{"windows", "Windows that are queued or running.", []string{"status"}, `
		select (select count(*) from meta.etl_run where finished_at is null and status = s), array[lower(s)] from unnest('{QUEUED,RUNNING}'::text[]) as s`},
	{"windows_last_hour", "Windows of the requests that are open or ended in the past hour.", []string{"task", "status"}, `
		select count(*), array[task_code, lower(status)] from meta.etl_run
		where finished_at is not null and request_id = any (array(select request_id from meta.etl_request where finished_at is null or finished_at > now() - interval '1 hour'))
		group by task_code, status`},
	{"task_last_success_timestamp_seconds", "When a task last succeeded.", []string{"task", "site_id"},
		"select extract(epoch from updated_at), array[task_code, site_id::text] from meta.etl_cursor"},
	{"stale_tasks", "Tasks with something waiting to be redone.", site, `
		select count(task_code), array[pipeline, site_id::text]
		from etl.sites left join meta.stale_tasks() using (pipeline, site_id) group by pipeline, site_id`},
	{"open_incidents", "Incidents that have not ended.", site, `
		select count(incident_id), array[pipeline, site_id::text]
		from etl.sites left join (select * from etl.incidents where is_open) as i using (pipeline, site_id) group by pipeline, site_id`},
	{"failing_check_windows", "Windows in which a check fails.", []string{"check", "site_id"},
		"select count(*), array[check_name, site_id::text] from etl.check_results where is_open group by check_name, site_id"},
	{"token_expiry_timestamp_seconds", "When a site's API token ends.", []string{"source", "site_id"},
		"select extract(epoch from expires_at), array[source, site_id::text] from meta.etl_token where expires_at is not null"},
}

var (
	up        = prometheus.NewDesc("strata_up", "1 if the database answered this scrape.", nil, nil)
	siteState = prometheus.NewDesc("strata_site_state",
		"1 for the state that etl.status gives a site.", append(site, "state"), nil)
	dataThrough = prometheus.NewDesc("strata_data_through_timestamp_seconds",
		"The moment up to which a site's data is complete.", site, nil)
	oldestConfirmation = prometheus.NewDesc("strata_oldest_confirmation_timestamp_seconds",
		"Since when an API has confirmed all of a site's history.", append(site, "source"), nil)
)

// Metrics reads the warehouse's state at each scrape.
func Metrics(pool *pgxpool.Pool) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collector{pool})
	return promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 2})
}

type collector struct{ pool *pgxpool.Pool }

// Describe names nothing, so that registering needs no database.
func (collector) Describe(chan<- *prometheus.Desc) {}

func (c collector) Collect(metrics chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	answered := 1.0
	if c.collectStatus(ctx, metrics) != nil || c.collectGauges(ctx, metrics) != nil {
		answered = 0
	}
	metrics <- prometheus.MustNewConstMetric(up, prometheus.GaugeValue, answered)
}

// collectStatus gives what strata status prints.
func (c collector) collectStatus(ctx context.Context, metrics chan<- prometheus.Metric) error {
	status, err := ReadStatus(ctx, c.pool, "", nil)
	for _, s := range status.Sites {
		send := func(description *prometheus.Desc, value int64, labels ...string) {
			metrics <- prometheus.MustNewConstMetric(description, prometheus.GaugeValue, float64(value),
				append([]string{s.Pipeline, strconv.FormatInt(s.SiteID, 10)}, labels...)...)
		}
		send(siteState, 1, s.State)
		if s.DataThrough != nil {
			send(dataThrough, s.DataThrough.Unix())
		}
		for _, source := range s.Sources {
			if source.ConfirmedAt != nil {
				send(oldestConfirmation, source.ConfirmedAt.Unix(), source.Name)
			}
		}
	}
	return err
}

func (c collector) collectGauges(ctx context.Context, metrics chan<- prometheus.Metric) error {
	for _, g := range gauges {
		description := prometheus.NewDesc("strata_"+g.name, g.help, g.labels, nil)
		var value float64
		var labels []string
		rows, _ := c.pool.Query(ctx, g.query)
		_, err := pgx.ForEachRow(rows, []any{&value, &labels}, func() error {
			metric, err := prometheus.NewConstMetric(description, prometheus.GaugeValue, value, labels...)
			if err == nil {
				metrics <- metric
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
