package monitor

import (
	"context"
	"encoding/json"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
	"strata/sql/pg/pgsession"
)

// Scope holds the arguments of etl.run_checks. The zero value is every check on all data.
type Scope struct {
	Pipeline   string
	SiteID     *int64
	Tasks      []string
	Start, End string
}

// Checks is the outcome of running checks on the stored data.
type Checks struct {
	// Failed and Warned count the checks that do not pass, by their severity.
	Failed int64   `json:"failed"`
	Warned int64   `json:"warned"`
	Checks []Check `json:"checks"`
}

// Check is one check at one site.
type Check struct {
	Name     string    `json:"check"`
	Task     string    `json:"task"`
	SiteID   int64     `json:"site_id"`
	Failures []Failure `json:"failures"`
}

// Failure is a window that fails a check. Start is in the site's time, and empty for a whole table.
type Failure struct {
	Start   string            `json:"window_start"`
	Status  string            `json:"status"`
	Rows    int64             `json:"failed_rows"`
	Message string            `json:"message"`
	Sample  []json.RawMessage `json:"sample"`
}

// RunChecks takes one site at a time, since the end of each holds up that site's workers.
func RunChecks(ctx context.Context, db window.DB, scope Scope) (Checks, error) {
	type site struct {
		Pipeline string
		ID       int64
	}
	rows, _ := db.Query(ctx, `
		select pipeline, site_id from etl.sites
		where $2::bigint is null and ($1 = '' and $3::text[] is null or pipeline = meta.choose_pipeline(nullif($1, ''), $3, null))
			and pipeline in (select pipeline from meta.etl_check join meta.etl_task_config using (task_code))
		union all
		select meta.choose_pipeline(nullif($1, ''), $3, $2), $2 where $2 is not null
		order by 1, 2`, scope.Pipeline, scope.SiteID, scope.Tasks)
	sites, err := pgx.CollectRows(rows, pgx.RowToStructByPos[site])
	if err != nil {
		return Checks{}, err
	}

	all := Checks{Checks: []Check{}}
	for _, s := range sites {
		scope.Pipeline, scope.SiteID = s.Pipeline, &s.ID
		checks, err := checkSite(ctx, db, scope)
		if err != nil {
			return all, err
		}
		for _, check := range checks {
			switch {
			case len(check.Failures) == 0:
			case check.Failures[0].Status == "FAIL":
				all.Failed++
			default:
				all.Warned++
			}
		}
		all.Checks = append(all.Checks, checks...)
	}
	return all, nil
}

func checkSite(ctx context.Context, db window.DB, scope Scope) (checks []Check, err error) {
	err = pgx.BeginFunc(ctx, db, func(tx pgx.Tx) error {
		return pgsession.GuardValues(ctx, tx, func() (err error) {
			rows, _ := tx.Query(ctx, `
				select check_name, task_code, site, failures from etl.run_checks($1, $2, $3, $4::text, $5::text)`,
				scope.Pipeline, scope.SiteID, scope.Tasks, scope.Start, scope.End)
			checks, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Check])
			return err
		})
	})
	return checks, err
}
