package deploy

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/jobs/engine/window"
	"strata/sql/pg/pgerror"
	"strata/sql/pg/pgsession"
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
	// LeftOut is what a deploy will or may restate beyond the runs, and MigrationsLeftOut are those that were not run.
	LeftOut           []PreviewRun `json:"left_out"`
	MigrationsLeftOut []string     `json:"migrations_left_out"`
	// IsPartial says that there is some of either, so that Tables may not have every difference.
	IsPartial bool `json:"is_partial"`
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
	defer d.end(ctx)
	if err := d.prepare(ctx); err != nil {
		return Preview{}, err
	}
	d.result.Changed, d.plan.IsPreview = d.hasWork(), true
	preview := Preview{MigrationsLeftOut: d.result.Migrations}
	if d.result.Changed {
		if err := d.planFiles(); err != nil {
			return Preview{}, err
		}
		preview.Files = d.skipUnchangedFiles()
	}
	if d.current.id != 0 {
		if slices.ContainsFunc(d.pending, func(m migration) bool { return !m.source.isOwn() }) {
			d.addWarning("no preview, since Strata's own tables change first: the changelog says what an upgrade does")
		} else if d.result.Changed {
			err = d.rehearseWhatCanBe(ctx, where, &preview)
		}
		err = cmp.Or(err, d.warn(ctx))
	}
	preview.Result = d.result
	preview.Release = d.current.id
	preview.IsPartial = len(preview.LeftOut)+len(preview.MigrationsLeftOut) > 0
	return preview, err
}

// rehearseWhatCanBe takes in the pending migrations, as far as they allow it. Without all of them, an error may be
// none that the deploy would meet.
func (d *deployment) rehearseWhatCanBe(ctx context.Context, where Window, preview *Preview) error {
	included := slices.DeleteFunc(slices.Clone(d.pending), func(m migration) bool { return !m.canBeRehearsed() })
	err := d.rehearse(ctx, where, included, preview)
	if len(included) > 0 && (errors.Is(err, errHeldUpOthers) || needsACommit(err)) {
		d.addWarning(withoutMigrations(err))
		included = nil
		err = d.rehearse(ctx, where, nil, preview)
	}
	if err == nil {
		preview.MigrationsLeftOut = slices.DeleteFunc(describeAll(d.pending), func(name string) bool {
			return slices.Contains(describeAll(included), name)
		})
	} else if len(included) < len(d.pending) && ctx.Err() == nil {
		d.addWarning("no preview, since some migrations are not previewed and without them: " + pgerror.Describe(err))
		return nil
	}
	return err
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
	isNeeded := func(s plannedStatement) bool { return needed[bareName(s.Defines)] }
	for i, file := range d.plan.Files {
		// After a migration, the same file may mean something else, as "select *" does.
		mayDiffer := file.changed || file.Source != engine && d.hasMigrations()
		d.plan.Files[i].Body = "" // Only a release needs it.
		d.plan.Files[i].Skip = !mayDiffer && !slices.ContainsFunc(file.Statements, isNeeded)
	}
	return slices.Compact(slices.Sorted(slices.Values(differing)))
}

// rehearse gives way to any running window that it meets, and tries again until its time is up.
func (d *deployment) rehearse(ctx context.Context, where Window, migrations []migration, preview *Preview) error {
	limit := cmp.Or(where.Limit, 2*time.Minute)
	for deadline := time.Now().Add(limit); ; {
		err := d.rehearseOnce(ctx, where, migrations, deadline, preview)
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

func (d *deployment) rehearseOnce(
	ctx context.Context, where Window, migrations []migration, deadline time.Time, preview *Preview,
) (err error) {
	// One snapshot keeps what other windows commit meanwhile out of the difference.
	tx, err := d.conn.BeginTx(ctx, pgx.TxOptions{IsoLevel: pgx.RepeatableRead})
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, tx.Rollback(ctx)) }()

	var steps []func() error
	for _, m := range migrations {
		steps = append(steps, func() error { return m.rehearse(ctx, tx) })
	}
	steps = append(steps,
		func() error { return d.install(ctx) },
		func() error {
			return pgsession.GuardValues(ctx, tx, func() error {
				return d.compare(ctx, where, len(migrations) > 0, preview)
			})
		})
	work := func() error {
		for _, step := range steps {
			// The server keeps the time, so the locks are freed even if this process hangs.
			_, err := tx.Exec(ctx, fmt.Sprintf(`%s;
				set local statement_timeout = %d; set local lock_timeout = '500ms'; set local jit = off;
				set local idle_in_transaction_session_timeout = '10s'; set local client_connection_check_interval = '1s'`,
				settings(forTransaction), max(time.Until(deadline).Milliseconds(), 1)))
			if err == nil {
				err = step()
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	if len(migrations) == 0 {
		return work()
	}
	return d.givingWay(ctx, tx, work)
}

// compare runs the new and changed tasks. After migrations, it also runs those whose sources have changed.
func (d *deployment) compare(ctx context.Context, where Window, isMigrated bool, preview *Preview) error {
	var found []byte
	err := d.conn.QueryRow(ctx, `
		select meta.preview(array(select unnest($1::text[]) union select task_code from meta.pending_marks() where $5),
			$2, nullif($3, ''), nullif($4, ''))`,
		slices.Concat(d.result.ChangedTasks, d.result.NewTasks), where.SiteID, where.Start, where.End, isMigrated,
	).Scan(&found)
	if err != nil {
		return fmt.Errorf("the preview failed: %w", err)
	}
	return json.Unmarshal(found, preview)
}
