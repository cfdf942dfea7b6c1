package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/cmd/internal/cli/progress"
	"strata/cmd/internal/cli/report"
	"strata/jobs/engine/queue"
	"strata/jobs/pipeline/behavior/clickstream"
)

type importBehaviorCommand struct {
	Files       []string `arg:"" name:"file" help:"CSV files of user_id, item_id, category_id, behavior_type, ts: plain or gzip, with or without a header."`
	WindowStart string   `placeholder:"TIME" help:"Reject events before this date or time. Default: 2000-01-01."`
	WindowEnd   string   `placeholder:"TIME" help:"Reject events from this date or time on. Default: now."`
	Manifest    string   `placeholder:"FILE" help:"Refuse a file whose size, rows or SHA-256 differ from those in this JSON or sha256sum file."`
	Tasks       []string `placeholder:"CODE" help:"Run only these tasks afterwards. The others stay stale."`
	Withdraw    bool     `help:"Take the landed files with these names, paths, ids or hashes out again."`
}

// behaviorFile is a file's row of the manifest, and what this command did with it.
type behaviorFile struct {
	ID       int32  `json:"file_id"`
	Name     string `json:"name"`
	Action   string `json:"action"`
	Read     int64  `json:"rows_read"`
	Accepted int64  `json:"rows_accepted"`
	Rejected int64  `json:"rows_rejected"`
	// Reasons counts the rejected rows by reason.
	Reasons []string `json:"reasons"`
}

type behaviorImport struct {
	queue.Result
	Files []behaviorFile `json:"files"`
}

func (c *importBehaviorCommand) Run(ctx context.Context, a *app) error {
	request := queue.Request{Pipeline: clickstream.Pipeline, Tasks: c.Tasks, Start: c.WindowStart, End: c.WindowEnd}
	var size int64
	var err error
	if !c.Withdraw {
		request.Inputs, size, err = c.inputs()
	} else if c.WindowStart+c.WindowEnd+c.Manifest != "" {
		err = usagef("--withdraw takes whole files out, so it goes with no window and no manifest")
	}
	if err != nil {
		return err
	}
	pool, err := a.warehouse(ctx)
	if err != nil {
		return err
	}

	var done behaviorImport
	if c.Withdraw {
		done, err = a.withdrawBehavior(ctx, pool, request, c.Files)
	} else {
		done, err = a.importBehavior(ctx, pool, request, size)
	}
	if err != nil {
		return err
	}
	return a.concludeWith(done.Result, done, done.printFiles)
}

// inputs also returns the files' total size.
func (c *importBehaviorCommand) inputs() (inputs []queue.Input, size int64, err error) {
	var files []clickstream.File
	for _, path := range c.Files {
		info, err := os.Stat(path)
		if err != nil {
			return nil, 0, usageError{err}
		} else if info.IsDir() {
			return nil, 0, usagef("%s is a folder: name the files in it", path)
		}
		files, size = append(files, clickstream.File{Path: path}), size+info.Size()
	}
	if c.Manifest != "" {
		if files, err = clickstream.ReadManifest(c.Manifest, c.Files); err != nil {
			return nil, 0, err
		}
	}
	for _, file := range files {
		inputs = append(inputs, queue.Input{Task: clickstream.Task, Input: file})
	}
	return inputs, size, nil
}

func (a *app) importBehavior(ctx context.Context, pool *pgxpool.Pool, request queue.Request, size int64) (done behaviorImport, err error) {
	var importer clickstream.Importer
	all := handlers()
	all[clickstream.Worker] = importer.Handle
	done.Result, err = a.withWorker(ctx, pool, queue.Config{Handlers: all}, func(worker *queue.Worker, show func(queue.Progress)) (queue.Result, error) {
		bar, began := progress.New(a.stderr, "Landing"), time.Now()
		defer func() { bar.Close() }()
		if bar != nil {
			request.Progress = func(p queue.Progress) {
				if read := importer.BytesRead.Load(); p.Done < int64(len(request.Inputs)) {
					bar.Set(read, size, pace(read, size, time.Since(began)))
					return
				}
				bar.Close()
				bar = nil
				show(p)
			}
		}
		return worker.Run(ctx, request)
	})
	if err != nil {
		return done, err
	}

	rows, _ := pool.Query(context.WithoutCancel(ctx), `
		select f.file_id, f.file_name, case when r.skipped_count = 0 and f.request_id = r.request_id then 'landed' else 'landed before' end,
			f.rows_read, f.rows_accepted, f.rows_rejected, array(
				select count(*) || ': ' || reason from etl.rejects
				where task_code = r.task_code and site_id = 0 and payload ->> 'file_id' = f.file_id::text and f.rows_rejected > 0
				group by reason order by count(*) desc, reason)
		from etl.runs as r join ods.ods_behavior_file as f on f.file_id::text = (etl.run_keys(r.run_id))[1]
		where r.request_id = $1 and r.task_code = $2 order by r.run_id`, done.RequestID, clickstream.Task)
	done.Files, err = pgx.CollectRows(rows, pgx.RowToStructByPos[behaviorFile])
	return done, err
}

// pace words the rate and the time left. A pipe has no size, and so no time left.
func pace(read, size int64, took time.Duration) string {
	note := fmt.Sprintf("%d MB at %.1f MB/s", read/1e6, float64(read)/1e6/took.Seconds())
	if read > 0 && read <= size {
		note += fmt.Sprintf(", %s left", time.Duration(float64(took)*float64(size-read)/float64(read)).Round(time.Second))
	}
	return note
}

// withdrawBehavior takes out all the files or none, together with the request that redoes their days.
func (a *app) withdrawBehavior(ctx context.Context, pool *pgxpool.Pool, request queue.Request, names []string) (done behaviorImport, err error) {
	for i, name := range names {
		if name != filepath.Base(name) { // A path stands for its content, since other folders may hold namesakes.
			if names[i], err = clickstream.HashFile(name); err != nil {
				return done, usageError{err}
			}
		}
	}
	done.Result, err = a.withWorker(ctx, pool, queue.Config{Handlers: handlers()}, func(worker *queue.Worker, show func(queue.Progress)) (queue.Result, error) {
		var id int64
		err := pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) (err error) {
			if err := tx.QueryRow(ctx, "select etl.enqueue($1, tasks => $2)", request.Pipeline, request.Tasks).Scan(&id); err != nil {
				return err
			}
			rows, _ := tx.Query(ctx, `
				select file_id, file_name, 'withdrawn', rows_read, rows_accepted, rows_rejected, '{}'::text[]
				from unnest($1::text[]) as name, ods.withdraw_behavior_file(name)`, names)
			done.Files, err = pgx.CollectRows(rows, pgx.RowToStructByPos[behaviorFile])
			return err
		})
		if err != nil {
			return queue.Result{}, err
		}
		a.toResume = finishWithRun
		return worker.Wait(ctx, id, show)
	})
	return done, err
}

func (b behaviorImport) printFiles(w io.Writer) {
	for _, f := range b.Files {
		fmt.Fprintf(w, "%s (file %d) %s: %s read, %s accepted, %s rejected.\n",
			report.Plain(f.Name), f.ID, f.Action, report.Count(f.Read, "row"), report.Number(f.Accepted), report.Number(f.Rejected))
		if len(f.Reasons) > 0 {
			fmt.Fprintf(w, "  %s\n", strings.Join(f.Reasons, "\n  "))
		}
		if f.Action == "landed before" && f.Rejected > 0 {
			fmt.Fprintf(w, "  To land it with another window, first: strata import behavior --withdraw %d\n", f.ID)
		}
	}
}
