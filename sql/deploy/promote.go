package deploy

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

func label(ctx context.Context, db querier) (label string, err error) {
	err = db.QueryRow(ctx, "select coalesce(min(label), '') from meta.etl_environment").Scan(&label)
	return label, err
}

// checkTested lets a database labelled PRD take only what a TEST database has now and has run.
// A rollback needs no such proof: PRD has had those procedures.
func (d *deployment) checkTested(ctx context.Context) error {
	if d.current.id == 0 || d.Rollback || !d.plan.IsNew && len(d.pending) == 0 {
		return nil
	}
	if here, err := label(ctx, d.conn); err != nil || here != "PRD" {
		return err
	}
	if d.TestedOn == nil {
		return errors.New("this database is labelled PRD: deploy to a TEST database, run the changed tasks there, then name it with --tested-on")
	}
	if err := d.compareWithTest(ctx); err != nil {
		return fmt.Errorf("this database is labelled PRD, and the database of --tested-on %w", err)
	}
	return nil
}

func (d *deployment) compareWithTest(ctx context.Context) error {
	tested, err := readRelease(ctx, d.TestedOn, nil)
	if err != nil {
		return fmt.Errorf("cannot be read: %w", err)
	} else if tested.id == 0 {
		return errors.New("is empty; deploy there first")
	}
	if there, err := label(ctx, d.TestedOn); err != nil {
		return fmt.Errorf("cannot be read: %w", err)
	} else if there != "TEST" {
		return errors.New("is not labelled TEST; label it with select etl.set_environment('TEST')")
	}
	pending, err := pendingMigrations(ctx, d.TestedOn, d.sources)
	if err != nil {
		return fmt.Errorf("cannot be used: %w", err)
	}
	if len(pending) > 0 || releaseChecksum(tested.sources) != d.plan.Checksum {
		return errors.New("has other procedures or lacks a migration; deploy the same folders and pipelines there first")
	}

	drifted, err := column[string](ctx, d.TestedOn, "select routine from etl.versions where drift order by 1")
	if err != nil {
		return fmt.Errorf("cannot be read: %w", err)
	} else if len(drifted) > 0 {
		return fmt.Errorf("has hot fixes to %s; put them in the files or discard them", strings.Join(drifted, ", "))
	}

	// A shipped pipeline that has never run here needs no proof, and may have no data there to give one.
	unused, err := column[string](ctx, d.conn, `
		select t.task_code from meta.etl_task_config as t
		where t.pipeline in (select source from meta.etl_release_file)
			and not exists (select from meta.etl_cursor join meta.etl_task_config as o using (task_code) where o.pipeline = t.pipeline)`)
	if err != nil {
		return err
	}
	untried, err := column[string](ctx, d.TestedOn, `
		select t.task_code from meta.etl_task_config as t
		join meta.etl_release as r on t.task_code = any (r.changed_tasks)
		where not exists (select from meta.etl_cursor as c where c.task_code = t.task_code and c.updated_at > r.deployed_at)
			and (t.task_code <> all ($1) or exists (select from meta.etl_routine as o where starts_with(o.routine, t.procedure || '(') and o.source like '%/'))
		group by 1 order by 1`, unused)
	if err != nil {
		return fmt.Errorf("cannot be read: %w", err)
	} else if len(untried) > 0 {
		return fmt.Errorf("has not run %s with this code; run them there first, on some data", strings.Join(untried, ", "))
	}
	return nil
}
