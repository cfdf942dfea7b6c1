package deploy

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"strata/sql/deploy/fit"
	"strata/sql/pg/script"
)

// suspect is a routine that has changed, or whose tables have.
type suspect struct {
	fit.Routine
	// Signature is its name with its schema and arguments.
	Signature string   `json:"routine"`
	Tasks     []string `json:"tasks"`
}

// refuseMisfits checks the code that has just been installed against the tables, before the transaction ends.
func (d *deployment) refuseMisfits(ctx context.Context) error {
	suspects, err := column[suspect](ctx, d.conn, "select meta.code_to_check($1)", d.hasMigrations())
	if err != nil {
		return err
	}
	var refusals []error
	isAllChecked := true
	for _, s := range suspects {
		if s.Language != "sql" && s.Language != "plpgsql" {
			continue
		}
		misfits, err := fit.Check(ctx, d.conn, s.Routine)
		if errors.Is(err, fit.ErrLocked) { // A deploy does not wait for an application's table.
			isAllChecked = false
			d.addWarning(fmt.Sprintf("%s was not checked in full against its tables: %v", s.Signature, err))
		} else if err != nil {
			return err
		}
		for _, misfit := range misfits {
			if refusal := d.describeMisfit(s, misfit); d.tolerates(s, misfit) {
				d.addWarning(refusal.Error())
			} else {
				refusals = append(refusals, refusal)
			}
		}
	}
	if len(refusals) > 0 && d.hasMigrations() && !d.plan.IsPreview {
		refusals = append(refusals, errors.New(
			"the migrations are applied, and the procedures are as they were: make the code fit, and deploy again"))
	}
	if len(refusals) > 0 || !isAllChecked {
		return errors.Join(refusals...)
	}
	_, err = d.conn.Exec(ctx, "update meta.etl_migration set is_fitted = true where not is_fitted")
	return err
}

// hasMigrations reports whether tables have been migrated since the code was last checked.
func (d *deployment) hasMigrations() bool { return len(d.result.Migrations) > 0 || d.hasUnfitted }

// tolerates says whether a misfit is only worth a warning. A new routine may name a table that is yet to be made. And
// an upgrade does not stop half way for what it found broken.
func (d *deployment) tolerates(s suspect, misfit fit.Misfit) bool {
	i := slices.IndexFunc(d.result.Routines, func(r Routine) bool { return r.Name == s.Signature })
	if i >= 0 {
		return misfit.LacksBareTable && d.result.Routines[i].Change == "added" && !d.Rollback
	}
	return d.plan.Program != d.current.program && !d.hasUnfitted
}

// describeMisfit names the file and line, if the routine is as a file has it.
func (d *deployment) describeMisfit(s suspect, misfit fit.Misfit) error {
	cause := misfit.Message
	if misfit.Hint != "" {
		cause += ". " + misfit.Hint
	}
	err := fmt.Errorf("%s, which %s runs, does not fit its tables: %s", s.Signature, strings.Join(s.Tasks, ", "), cause)
	for _, file := range slices.Backward(d.plan.Files) {
		for _, statement := range file.Statements {
			before, _, found := strings.Cut(statement.Text, s.Body)
			if found && bareName(statement.Defines) == bareName(s.Signature) {
				line := statement.Line + strings.Count(before, "\n") + misfit.Line
				return &script.Error{Path: file.name, Line: line, Err: err}
			}
		}
	}
	return err
}
