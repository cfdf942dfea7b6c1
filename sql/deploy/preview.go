package deploy

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/jobs/engine/window"
	"strata/sql/pg/pgerror"
	"strata/sql/pg/script"
)

// Window says where a preview runs the new code.
type Window struct {
	// SiteID is nil for every site.
	SiteID *int64
	// Start and End are dates or times. The default is the last 30 days that are built.
	Start, End string
	// Limit ends a preview, and so frees the rows it has locked. The default is two minutes.
	Limit time.Duration
}

// Preview is what a deploy would do.
type Preview struct {
	Result
	// Files are the procedure files that are new, changed or gone.
	Files  []string     `json:"files"`
	Runs   []PreviewRun `json:"runs"`
	Tables []Difference `json:"tables"`
}

// PreviewRun is one window that was run, in the site's time. A task without windows has no times.
type PreviewRun struct {
	Task   string `json:"task"`
	SiteID string `json:"site_id"`
	Start  string `json:"start,omitempty"`
	End    string `json:"end,omitempty"`
}

// Difference is how one table would change. Numbers from the table are text, so that none is rounded.
type Difference struct {
	Table   string `json:"table"`
	Added   int64  `json:"added"`
	Removed int64  `json:"removed"`
	Changed int64  `json:"changed"`
	// Columns has the sums of each numeric column over the rows in which it differs.
	Columns []struct {
		Column string `json:"column"`
		Rows   int64  `json:"rows"`
		Before string `json:"before"`
		After  string `json:"after"`
		Change string `json:"change"`
	} `json:"columns"`
	Samples []Sample `json:"samples"`
}

// Sample is one row that was added, removed or changed, with the values that differ.
type Sample struct {
	Change string `json:"change"`
	Key    string `json:"key"`
	Values []struct {
		Column string  `json:"column"`
		Before *string `json:"before"`
		After  *string `json:"after"`
	} `json:"values"`
}

// Plan installs the new code and runs it on a window, in a transaction that it rolls back.
// It does not close the gate: only windows that write the same rows wait for it.
func Plan(ctx context.Context, pool *pgxpool.Pool, options Options, where Window) (Preview, error) {
	d, err := begin(ctx, pool, options)
	if err != nil {
		return Preview{}, err
	}
	defer d.conn.Close(ctx)
	if err := d.prepare(ctx); err != nil {
		return Preview{}, err
	}
	d.result.Changed, d.plan.IsPreview = d.hasWork(), true
	preview := Preview{Files: d.skipUnchangedFiles()}
	if d.current.id != 0 {
		if slices.ContainsFunc(d.pending, func(m migration) bool { return !m.source.isOwn() }) {
			d.result.Warnings = append(d.result.Warnings, "no preview, since Strata's own tables change first: the changelog says what an upgrade does")
		} else if d.result.Changed {
			err = d.rehearse(ctx, where, &preview)
		}
		if err != nil && len(d.pending) > 0 && ctx.Err() == nil {
			d.result.Warnings, err = append(d.result.Warnings, "no preview, since migrations are not previewed and without them: "+pgerror.Describe(err)), nil
		}
		err = cmp.Or(err, d.warn(ctx))
	}
	preview.Result = d.result
	preview.Release = d.current.id
	return preview, err
}

// skipUnchangedFiles narrows the plan to the files that differ and those that define the same names, and lists the former.
func (d *deployment) skipUnchangedFiles() (differing []string) {
	needed := map[string]bool{}
	for _, routine := range slices.Concat(d.unsettled, d.hotFixes) {
		needed[bareName(routine)] = true
	}
	compare := func(these, those []Source) {
		for _, source := range these {
			for _, file := range source.Procedures {
				if i := find(those, source.Name); i >= 0 && slices.Contains(those[i].Procedures, file) {
					continue
				}
				differing = append(differing, source.describe(file.Path))
				for _, statement := range script.Split(file.Body) {
					needed[bareName(statement.Defines)] = statement.Defines != ""
				}
			}
		}
	}
	compare(d.sources, d.current.sources)
	compare(d.current.sources, d.sources)
	for i, file := range d.plan.Files {
		d.plan.Files[i].Skip = !file.changed && !slices.ContainsFunc(file.Statements, func(s plannedStatement) bool { return needed[bareName(s.Defines)] })
	}
	return slices.Compact(slices.Sorted(slices.Values(differing)))
}

// rehearse gives way to any running window that it meets, and tries again until its time is up.
func (d *deployment) rehearse(ctx context.Context, where Window, preview *Preview) error {
	limit := cmp.Or(where.Limit, 2*time.Minute)
	for deadline := time.Now().Add(limit); ; {
		err := d.rehearseOnce(ctx, where, deadline, preview)
		const cancelled = "57014"
		if pgerror.Code(err) == cancelled && ctx.Err() == nil || isContention(err) && time.Now().After(deadline) {
			return fmt.Errorf("the preview did not finish in %s; choose a shorter window or one site, or allow more time with --wait", limit)
		}
		if !isContention(err) {
			return err
		}
		if !window.Sleep(ctx, 500*time.Millisecond) {
			return ctx.Err()
		}
	}
}

func (d *deployment) rehearseOnce(ctx context.Context, where Window, deadline time.Time, preview *Preview) (err error) {
	// One snapshot keeps what other windows commit meanwhile out of the difference.
	tx, err := d.conn.BeginTx(ctx, pgx.TxOptions{IsoLevel: pgx.RepeatableRead})
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, tx.Rollback(ctx)) }()
	// The server keeps the time, so the locks are freed even if this process hangs.
	limit := func() error {
		_, err := tx.Exec(ctx, fmt.Sprintf(`
			set local statement_timeout = %d; set local lock_timeout = '500ms'; set local idle_in_transaction_session_timeout = '10s';
			set local client_connection_check_interval = '1s'; set local jit = off`, max(time.Until(deadline).Milliseconds(), 1)))
		return err
	}
	if err := limit(); err != nil {
		return err
	}
	if err := d.install(ctx); err != nil {
		return err
	}
	if err := limit(); err != nil {
		return err
	}
	var found []byte
	err = tx.QueryRow(ctx, "select meta.preview($1, $2, nullif($3, ''), nullif($4, ''))",
		slices.Concat(d.result.ChangedTasks, d.result.NewTasks), where.SiteID, where.Start, where.End).Scan(&found)
	if err != nil {
		return fmt.Errorf("the preview failed: %w", err)
	}
	return json.Unmarshal(found, preview)
}
