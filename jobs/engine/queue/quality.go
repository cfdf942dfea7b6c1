package queue

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
)

// Quality is the part of a [Result] that is about the data and not the work.
type Quality struct {
	// Warnings are the checks that failed without blocking.
	Warnings []Warning `json:"warnings"`
	// Verified says that the request was one of verification.
	Verified bool `json:"verified"`
	// Differences are what that found and repaired.
	Differences []Difference `json:"differences"`
	// RolledBack says that it was a dry run, which keeps neither the repairs nor their record.
	RolledBack bool `json:"-"`
}

// Warning adds up a check's failures over all sites, with the message of the latest window.
type Warning struct {
	Check   string `json:"check"`
	Windows int64  `json:"windows"`
	Message string `json:"message"`
}

// Difference counts the rows of a table, site and day that were wrong. Day is empty for a table without days.
type Difference struct {
	Table   string `json:"table"`
	SiteID  int64  `json:"site_id"`
	Day     string `json:"day"`
	Missing int64  `json:"missing"`
	Changed int64  `json:"changed"`
	Extra   int64  `json:"extra"`
	// FirstKey is the key of the first such row.
	FirstKey json.RawMessage `json:"first_key"`
}

func (q *Quality) read(ctx context.Context, db window.DB, id int64) (err error) {
	rows, _ := db.Query(ctx, `
		select check_name, count(*), (array_agg(message order by window_start desc))[1]
		from etl.check_results where is_open and not blocking and request_id = $1 group by check_name order by check_name`, id)
	q.Warnings, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Warning])
	q.Differences = []Difference{}
	err = errors.Join(err, db.QueryRow(ctx,
		"select meta.is_verifying(processing_mode) from meta.etl_request where request_id = $1", id).Scan(&q.Verified))
	if err != nil || !q.Verified {
		return err
	}

	rows, _ = db.Query(ctx, `
		select d.table_name, d.site_id,
			coalesce(meta.local_text(etl.business_day(d.window_start, s.time_zone, s.day_start), 'YYYY-MM-DD'), '') as day,
			count(*) filter (where kind = 'missing'), count(*) filter (where kind = 'changed'), count(*) filter (where kind = 'extra'),
			min(d.row_key::text)::json
		from etl.differences as d join meta.etl_request as q using (request_id) join etl.sites as s on s.pipeline = q.pipeline and s.site_id = d.site_id
		where d.request_id = $1
		group by 1, 2, 3 order by min(min(d.difference_id)) over (partition by d.table_name), 2, 3`, id)
	q.Differences, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Difference])
	return err
}
