package monitor

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
)

// Status says whether the data is fresh and, if not, why.
type Status struct {
	Sites []Site `json:"sites"`
	// Workers counts the live ones, commands included.
	Workers int64 `json:"workers"`
	Queued  int64 `json:"queued_windows"`
	Running int64 `json:"running_windows"`
}

// Site is a row of etl.status, with its findings.
type Site struct {
	Pipeline      string     `json:"pipeline"`
	SiteID        int64      `json:"site_id"`
	TimeZone      string     `json:"time_zone"`
	State         string     `json:"state"`
	DataThrough   *time.Time `json:"data_through"`
	LastSuccessAt *time.Time `json:"last_success_at"`
	OpenRequests  int64      `json:"open_requests"`
	NextAt        *time.Time `json:"next_scheduled_at"`
	Findings      []Finding  `json:"findings"`
}

// MarshalJSON also writes data that reaches beyond the years 1 to 9999, which a [time.Time] refuses.
func (s Site) MarshalJSON() ([]byte, error) {
	type fields Site
	site := struct {
		fields
		DataThrough *string `json:"data_through"`
	}{fields: fields(s)}
	if s.DataThrough != nil {
		site.DataThrough = new(window.FormatTime(*s.DataThrough, time.RFC3339Nano))
	}
	return json.Marshal(site)
}

// Finding is a row of etl.findings.
type Finding struct {
	Kind    string `json:"kind"`
	IsFault bool   `json:"is_fault"`
	Message string `json:"message"`
	Advice  string `json:"advice,omitempty"`
}

// ReadStatus reports on every site, or on those of a pipeline or an id.
func ReadStatus(ctx context.Context, db window.DB, pipeline string, siteID *int64) (status Status, err error) {
	rows, _ := db.Query(ctx, `
		select pipeline, site_id, time_zone, state, data_through, last_success_at, open_requests, next_scheduled_at, coalesce(findings, '[]')
		from etl.status
		left join (select pipeline, site_id, json_agg(f order by position, message) as findings from etl.findings as f group by pipeline, site_id) as f
			using (pipeline, site_id)
		where $1 in (pipeline, '') and site_id = coalesce($2, site_id)
		order by state = 'empty', pipeline, site_id`, pipeline, siteID)
	status.Sites, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Site])
	return status, errors.Join(err, db.QueryRow(ctx, `
		select (select count(*) from etl.workers where is_alive), count(*) filter (where status = 'QUEUED'), count(*) filter (where status = 'RUNNING')
		from etl.runs where finished_at is null`).Scan(&status.Workers, &status.Queued, &status.Running))
}
