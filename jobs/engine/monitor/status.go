package monitor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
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

// Site is a row of etl.status_report.
type Site struct {
	Pipeline      string    `json:"pipeline"`
	SiteID        int64     `json:"site_id"`
	TimeZone      string    `json:"time_zone"`
	State         string    `json:"state"`
	DataThrough   *Moment   `json:"data_through"`
	LastSuccessAt *Moment   `json:"last_success_at"`
	OpenRequests  int64     `json:"open_requests"`
	NextAt        *Moment   `json:"next_scheduled_at"`
	Findings      []Finding `json:"findings"`
	Sources       []Source  `json:"sources"`
}

// Source is an API from which a site has been fetched.
type Source struct {
	Name string `json:"source"`
	// ConfirmedAt is the oldest confirmation: every edit that was made before it has been seen.
	ConfirmedAt *time.Time `json:"oldest_confirmed_at"`
}

// Moment is a time that may lie beyond the years 1 to 9999, which a [time.Time] refuses to write as JSON.
type Moment struct{ time.Time }

// Scan reads a timestamptz.
func (m *Moment) Scan(value any) error {
	moment, ok := value.(time.Time)
	if !ok {
		return fmt.Errorf("%v is not a moment", value)
	}
	m.Time = moment
	return nil
}

// MarshalJSON writes RFC 3339, with the year as PostgreSQL has it.
func (m Moment) MarshalJSON() ([]byte, error) {
	return json.Marshal(window.FormatTime(m.Time, time.RFC3339Nano))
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
		select pipeline, site_id, time_zone, state, data_through, last_success_at, open_requests, next_scheduled_at,
			findings, sources
		from etl.status_report
		where $1 in (pipeline, '') and site_id = coalesce($2, site_id)
		order by state = 'empty', pipeline, site_id`, pipeline, siteID)
	status.Sites, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Site])
	return status, errors.Join(err, db.QueryRow(ctx, `
		select (select count(*) from etl.workers where is_alive),
			count(*) filter (where status = 'QUEUED'), count(*) filter (where status = 'RUNNING')
		from etl.runs where finished_at is null`).Scan(&status.Workers, &status.Queued, &status.Running))
}
