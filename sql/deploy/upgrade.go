package deploy

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"strata/sql/pg/script"
)

// unfinished follows the version in a release's program from the first migration of an upgrade until its
// procedures are in. Neither program then works on the database. meta.record_release takes it out again.
const unfinished = "+unfinished."

// noteUnfinished is called when a shipped migration has been applied to a database in use.
func (d *deployment) noteUnfinished(ctx context.Context, db querier) error {
	_, err := column[string](ctx, db, `
		update meta.etl_release set program = $1 || replace(program, '+', '.') where release_id = $2 and strpos(program, $3) = 0 returning program`,
		Version+unfinished, d.current.id, unfinished)
	d.isHalfUpgraded = err == nil
	return err
}

// definitions returns the statements that define each routine and view, in users' folders or else in the shipped SQL.
func definitions(sources []Source, own bool) map[string]string {
	texts := map[string]string{}
	for _, source := range sources {
		for _, file := range source.Procedures {
			for _, statement := range script.Split(file.Body) {
				if statement.Defines != "" && source.isOwn() == own {
					texts[bareName(statement.Defines)] += statement.Text
				}
			}
		}
	}
	return texts
}

// reviewUpgrade holds what this program changes in the shipped routines against users' overrides and hot fixes.
// The installer would refuse such a hot fix too, but only after the migrations.
func (d *deployment) reviewUpgrade() error {
	if d.plan.Program == d.current.program {
		return nil
	}
	before, after, overrides := definitions(d.current.sources, false), definitions(d.sources, false), definitions(d.sources, true)
	var outdated []string
	for name, text := range before {
		if overrides[name] != "" && after[name] != text {
			outdated = append(outdated, name)
		}
	}
	if slices.Sort(outdated); len(outdated) > 0 {
		d.result.Warnings = append(d.result.Warnings,
			"this version changes "+strings.Join(outdated, ", ")+", which your folders override: see the changelog, and bring yours in line")
	}
	for _, routine := range d.hotFixes {
		if name := bareName(routine); len(d.pending) > 0 && !d.OverwriteDrift && overrides[name] == "" && before[name] != after[name] {
			return fmt.Errorf("%s has drifted: it was changed by hand in the database, and this version changes it too. "+
				"Copy the hot fix from etl.versions into a folder of yours, or discard it with --overwrite-drift", routine)
		}
	}
	return nil
}
