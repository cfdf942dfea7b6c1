package queue

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
)

// Result is what a request did.
type Result struct {
	RequestID int64 `json:"request_id"`
	// Status is that of etl.requests.
	Status  string       `json:"status"`
	Seconds float64      `json:"seconds"`
	Tasks   []TaskResult `json:"tasks"`
	// Problems has one entry for each distinct message of a run that did not fully succeed.
	Problems []Problem `json:"problems"`
	// StaleDependencies were left out of the request, and are read by a task in it.
	StaleDependencies []string `json:"stale_dependencies"`
	// Quality is what its checks and its verification found.
	Quality
}

// TaskResult adds up a task's runs over all sites.
type TaskResult struct {
	Task     string  `json:"task"`
	Layer    string  `json:"layer"`
	Windows  int64   `json:"windows"`
	Failed   int64   `json:"failed_windows"`
	Fetched  int64   `json:"fetched"`
	Loaded   int64   `json:"loaded"`
	Updated  int64   `json:"updated"`
	Deleted  int64   `json:"deleted"`
	Rejected int64   `json:"rejected"`
	Seconds  float64 `json:"seconds"`
}

// Problem is a message, the first run that gave it, and how many did.
type Problem struct {
	Status  string `json:"status"`
	Run     string `json:"run"`
	Message string `json:"message"`
	Windows int64  `json:"windows"`
}

// Err is nil if the request succeeded, and otherwise names its first problem.
func (r Result) Err() error {
	switch {
	case r.Status == "succeeded":
		return nil
	case r.Status == "failed" && len(r.Problems) > 0:
		return fmt.Errorf("request %d failed: %s: %s", r.RequestID, r.Problems[0].Run, r.Problems[0].Message)
	default:
		return fmt.Errorf("request %d is %s", r.RequestID, r.Status)
	}
}

// Add joins the results of requests that ran side by side. The id and the
// status are those of the first that did not succeed, else of the last.
func (r Result) Add(other Result) Result {
	if r.Status == "succeeded" {
		r.RequestID, r.Status = other.RequestID, other.Status
	}
	r.Seconds = max(r.Seconds, other.Seconds)
	r.Tasks = append(r.Tasks, other.Tasks...)
	r.Problems = append(r.Problems, other.Problems...)
	r.StaleDependencies = append(r.StaleDependencies, other.StaleDependencies...)
	r.Warnings = append(r.Warnings, other.Warnings...)
	r.Differences = append(r.Differences, other.Differences...)
	return r
}

// ReadResult reports on a request, finished or not.
func ReadResult(ctx context.Context, db window.DB, id int64) (Result, error) {
	result := Result{RequestID: id}
	err := db.QueryRow(ctx, `
		select q.status, extract(epoch from coalesce(q.finished_at, clock_timestamp()) - q.created_at), meta.stale_dependencies(q.request_id)
		from etl.requests as q where q.request_id = $1`, id).Scan(&result.Status, &result.Seconds, &result.StaleDependencies)
	if err != nil {
		return result, err
	}

	rows, _ := db.Query(ctx, `
		select r.task_code, coalesce(t.layer, ''), count(*), count(*) filter (where r.status = 'FAIL'),
			sum(r.fetched_count), sum(r.loaded_count), sum(r.updated_count), sum(r.deleted_count), sum(r.error_count),
			coalesce(extract(epoch from sum(r.duration)), 0)
		from etl.runs as r left join meta.etl_task_config as t using (task_code) left join meta.layers as l using (layer)
		where r.request_id = $1
		group by r.task_code, t.layer, l.position
		order by l.position, r.task_code`, id)
	var tasksErr error
	result.Tasks, tasksErr = pgx.CollectRows(rows, pgx.RowToStructByPos[TaskResult])

	rows, _ = db.Query(ctx, `
		select p.status, meta.describe_run(r), p.error, p.windows
		from (select status, error, min(run_id) as run_id, count(*) as windows from meta.etl_run
			where request_id = $1 and error is not null and status in ('FAIL', 'PARTIAL', 'SKIP') group by status, error) as p
		join meta.etl_run as r using (run_id)
		order by p.status = 'SKIP', not r.is_problem, p.run_id`, id)
	result.Problems, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Problem])
	return result, errors.Join(tasksErr, err, result.read(ctx, db, id))
}
