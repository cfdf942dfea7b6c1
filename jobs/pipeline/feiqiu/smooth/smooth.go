// Package smooth scales raw scores to display scores from 0 to 10, between
// percentiles that are smoothed from day to day.
//
// It knows no index. Which columns it fills after a task's procedure is
// declared with dws.register_display_score.
package smooth

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
)

// Version is to be raised with any change to this package that may change a score.
const Version = 1

// target is a table, and its scores as dws.cfg_display_score lists them. Names are quoted for SQL.
type target struct {
	Table                 string
	Indices, Raw, Display []string
}

// Handle is the worker "smooth".
func Handle(_ context.Context, _ window.DB, run window.Run) (window.Work, error) {
	return window.Work{Apply: func(ctx context.Context, tx pgx.Tx) (window.Outcome, error) {
		rows, _ := tx.Query(ctx, `
			select target, array_agg(index_type), array_agg(quote_ident(raw_column)), array_agg(quote_ident(display_column))
			from dws.cfg_display_score where task_code = $1 group by target order by target`, run.Task)
		targets, err := pgx.CollectRows(rows, pgx.RowToStructByPos[target])
		if err == nil && len(targets) == 0 {
			err = window.Permanent(fmt.Errorf("%s has no score to scale: declare one with dws.register_display_score", run.Task))
		}
		for i := 0; err == nil && i < len(targets); i++ {
			err = targets[i].fill(ctx, tx, run.SiteID)
		}
		return window.Outcome{}, err
	}}, nil
}

// fill writes all of a table's display scores in one pass. Equal raw scores
// show the same, so each row finds its own by a binary search and needs no key.
func (t target) fill(ctx context.Context, tx pgx.Tx, siteID int64) error {
	var assignments []string
	args := []any{siteID}
	for i, index := range t.Indices {
		var day *time.Time
		var raw []float64
		err := tx.QueryRow(ctx, fmt.Sprintf(
			"select max(stat_date), array_agg(%[1]s::float8 order by %[1]s::float8) from %[2]s where site_id = $1 and %[1]s is not null",
			t.Raw[i], t.Table), siteID).Scan(&day, &raw)
		if err != nil {
			return err
		} else if day == nil {
			continue
		}
		display, err := scaleDay(ctx, tx, siteID, index, *day, raw)
		if err != nil {
			return fmt.Errorf("%s: %w", index, err)
		}
		args = append(args, raw, display)
		assignments = append(assignments, fmt.Sprintf(
			"%s = round(($%d::float8[])[width_bucket(%s::float8, $%d::float8[])]::numeric, 2)", t.Display[i], len(args), t.Raw[i], len(args)-1))
	}
	if len(assignments) == 0 {
		return nil
	}
	_, err := tx.Exec(ctx, fmt.Sprintf("update %s set %s where site_id = $1", t.Table, strings.Join(assignments, ", ")), args...)
	return err
}

// scaleDay returns the display scores of one index, and keeps the day's percentiles for the next.
func scaleDay(ctx context.Context, tx pgx.Tx, siteID int64, index string, day time.Time, raw []float64) ([]float64, error) {
	rows, _ := tx.Query(ctx, "select * from dws.display_settings($1, $2, $3)", index, siteID, day)
	s, err := pgx.CollectExactlyOneRow(rows, pgx.RowToStructByPos[settings])
	if err != nil {
		return nil, err
	}
	result, err := scale(raw, s)
	if err != nil {
		return nil, window.Permanent(err)
	}
	_, err = tx.Exec(ctx, "call dws.keep_percentiles(row($1, $2, $3, $4, $5, $6, $7, $8, $9)::dws.dws_index_percentile_history)",
		siteID, index, day, s.Compression, result.count, result.today.low, result.today.high, result.smoothed.low, result.smoothed.high)
	return result.display, err
}
