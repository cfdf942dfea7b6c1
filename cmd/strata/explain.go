package main

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/jackc/pgx/v5"

	"strata/cmd/internal/cli/report"
	"strata/sql/pg/pgerror"
)

type explainCommand struct {
	Name string `arg:"" help:"A model's table, such as mart.daily, or its task."`
}

// Run only reads, and sets nothing up.
func (c *explainCommand) Run(ctx context.Context, a *app) error {
	pool, err := a.connect(ctx)
	if err != nil {
		return err
	}
	rows, _ := pool.Query(ctx, `
		select model::text, task_code, pipeline, lag::text,
			coalesce(json_agg(json_build_object(
				'source', source, 'traced_by', traced_by, 'explanation', explanation, 'suggested_index', suggested_index
			) order by source) filter (where source is not null), '[]')
		from etl.models group by 1, 2, 3, 4 order by 1`) // CollectRows returns the error
	models, err := pgx.CollectRows(rows, pgx.RowToStructByPos[report.Model])
	if pgerror.Code(err) == "42P01" {
		return errors.New("this database has no models: strata deploy sets it up, or brings it to this version")
	} else if err != nil {
		return err
	}
	model, err := chooseModel(models, c.Name)
	if err != nil {
		return err
	}
	return a.print(model, func(w io.Writer) { report.Explanation(w, model) })
}

// chooseModel finds a model by its table or its task, or else by its table's name without the schema.
func chooseModel(models []report.Model, name string) (report.Model, error) {
	var all, alike []string
	var found report.Model
	for _, model := range models {
		unquoted := strings.ReplaceAll(model.Name, `"`, "")
		if name == model.Name || name == unquoted || strings.EqualFold(name, model.Task) {
			return model, nil
		}
		all = append(all, model.Name)
		if _, table, _ := strings.Cut(unquoted, "."); strings.EqualFold(name, table) || strings.EqualFold(name, unquoted) {
			found, alike = model, append(alike, model.Name)
		}
	}
	switch {
	case len(alike) == 1:
		return found, nil
	case len(alike) > 1:
		return found, usagef("several models are named %q: choose from %s", name, strings.Join(alike, ", "))
	case len(all) == 0:
		return found, usagef("no model is named %q: this database has none", name)
	}
	return found, usagef("no model is named %q: choose from %s", name, strings.Join(all, ", "))
}
