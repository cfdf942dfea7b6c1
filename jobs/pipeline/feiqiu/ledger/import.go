package ledger

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
)

// Task is the task that a file is the input of.
const Task = "DWS_ML_MANUAL_IMPORT"

// Summary is what an import did.
type Summary struct {
	queue.Result
	// Loaded counts the file's rows, and Replaced the earlier ones that became history.
	Loaded   int64 `json:"loaded"`
	Replaced int64 `json:"replaced"`
	// UnknownIDs names the members and assistants on the file's days that the site has never had.
	UnknownIDs []string `json:"unknown_ids"`
	// FutureRows are dated far ahead, and IdenticalRows have a twin in the file.
	FutureRows    []int `json:"future_rows"`
	IdenticalRows []int `json:"identical_rows"`
}

// Import gives run a request that lands the file and redoes what reads the
// ledger. A site that is new is set up. The error is about asking; how the work went is in the result.
func Import(ctx context.Context, db window.DB, siteID int64, file File, run func(queue.Request) (queue.Result, error)) (Summary, error) {
	if err := file.checkSite(ctx, db, siteID); err != nil {
		return Summary{}, err
	}
	request := queue.Request{SiteID: &siteID, AddSites: true, Inputs: []queue.Input{{Task: Task, SiteID: siteID, Input: file}}}
	err := db.QueryRow(ctx, `
		select array_agg(task_code) from etl.tasks
		where task_code = $1 or enabled and pipeline = 'feiqiu' and task_code in (select etl.downstream($1))`, Task).Scan(&request.Tasks)
	if err != nil {
		return Summary{}, err
	}
	result, err := run(request)
	summary := Summary{Result: result}
	for _, task := range result.Tasks {
		if task.Task == Task {
			summary.Loaded, summary.Replaced = task.Loaded, task.Deleted
		}
	}
	if err != nil || ctx.Err() != nil {
		return summary, err
	}

	days := make([]string, len(file.Lines))
	for i, line := range file.Lines {
		days[i] = line.Date
	}
	rows, _ := db.Query(ctx, `
		select distinct kind || ' ' || id from dws.v_ledger_unknown_ids where site_id = $1 and biz_date = any ($2::text[]::date[]) order by 1`, siteID, days)
	if summary.UnknownIDs, err = pgx.CollectRows(rows, pgx.RowTo[string]); err != nil || summary.Loaded == 0 {
		return summary, err
	}
	err = db.QueryRow(ctx, `
		select coalesce(array_agg(row_no) filter (where question = 'future_date'), '{}'),
			coalesce(array_agg(row_no) filter (where question = 'identical_rows'), '{}')
		from dws.ledger_questions($1, $2)`, siteID, file.Lines).Scan(&summary.FutureRows, &summary.IdenticalRows)
	return summary, err
}

// Handle is the worker "ledger". The run's input is a [File].
func Handle(_ context.Context, _ window.DB, run window.Run) (window.Work, error) {
	var file File
	if err := json.Unmarshal(run.Input, &file); err != nil {
		return window.Work{}, window.Permanent(fmt.Errorf("the run has no ledger as its input (use strata import ledger): %w", err))
	}
	lines, err := json.Marshal(file.Lines)
	return window.Work{Apply: func(ctx context.Context, tx pgx.Tx) (window.Outcome, error) {
		outcome := window.Outcome{Fetched: int64(len(file.Lines))}
		err := tx.QueryRow(ctx, `
			select loaded, replaced
			from dws.replace_ledger($1, $2::text::jsonb, $3, $4, nullif($5, '')::date, nullif($6, '')::date)`,
			run.SiteID, string(lines), file.Name, file.ReplaceBuckets, file.FirstDay, file.LastDay).
			Scan(&outcome.Loaded, &outcome.Deleted)
		return outcome, err
	}}, err
}
