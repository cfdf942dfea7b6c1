package main

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"strata/cmd/internal/cli/report"
	"strata/sql/scaffold"
	"strata/sql/scaffold/dbt"
)

type newCommand struct {
	Dir          string  `arg:"" help:"The folder to create. The pipeline is named after it."`
	FromDbt      *string `placeholder:"MANIFEST" help:"Convert the manifest.json of dbt compile --full-refresh."`
	SchemaPrefix string  `placeholder:"TEXT" help:"With --from-dbt, goes before each schema's name."`
}

func (*newCommand) standalone() {}

func (c *newCommand) Run(a *app) error {
	name, err := scaffold.Name(c.Dir)
	if err != nil {
		return err
	}
	if c.FromDbt != nil {
		return c.fromDbt(a, name)
	}
	if c.SchemaPrefix != "" {
		return usagef("--schema-prefix belongs to --from-dbt")
	}
	files, err := scaffold.Write(c.Dir, name)
	if err != nil {
		return err
	}
	return a.print(map[string]any{"pipeline": name, "files": files}, func(w io.Writer) {
		fmt.Fprintf(w, "Created the pipeline %s:\n  %s\n\n", name, strings.Join(files, "\n  "))
		fmt.Fprintf(w, "Next:\n  strata test --dir %[1]s\n  strata deploy --dir %[1]s\n", c.Dir)
	})
}

func (c *newCommand) fromDbt(a *app, name string) error {
	made, err := dbt.Convert(*c.FromDbt, dbt.Options{Pipeline: name, SchemaPrefix: c.SchemaPrefix})
	if err != nil {
		return usageError{err}
	}
	files, err := made.Write(c.Dir)
	if err != nil {
		return err
	}
	return a.print(map[string]any{
		"pipeline": name, "files": files, "models": made.Models, "views": made.Views, "tests": made.Tests,
		"not_taken_over": made.Left, "warnings": made.Warnings,
	}, func(w io.Writer) {
		fmt.Fprintf(w, "Created the pipeline %s in %s. Models: %d, views: %d, tests: %d.\n",
			name, c.Dir, made.Models, made.Views, made.Tests)
		printLeft(w, made.Left)
		for _, warning := range made.Warnings {
			fmt.Fprintf(w, "\n%s\n", report.Plain(warning))
		}
		fmt.Fprint(w, "\nSet the time zone in procedures/pipeline.sql. Then, in the database that has the sources:\n")
		if moveAside := filepath.Join(c.Dir, dbt.MoveAside); slices.Contains(files, moveAside) {
			fmt.Fprintf(w, "  # Frees the names of dbt's tables. To leave them, start again with --schema-prefix.\n"+
				"  strata psql -f %s\n", moveAside)
		}
		fmt.Fprintf(w, "  strata deploy --dir %s --pipelines none\n  strata run --pipeline %s\n", c.Dir, name)
	})
}

// printLeft gives the names that share a detail one line, since a setting often applies to a whole folder of models.
func printLeft(w io.Writer, all []dbt.Left) {
	if len(all) > 0 {
		fmt.Fprint(w, "\nNot taken over:\n")
	}
	for _, left := range all {
		fmt.Fprintf(w, "\n  %s. %s\n", strings.ReplaceAll(left.Kind, "_", " "), left.Advice)
		var details []string
		names := map[string][]string{}
		for _, item := range left.Items {
			if names[item.Detail] == nil {
				details = append(details, item.Detail)
			}
			names[item.Detail] = append(names[item.Detail], item.Name)
		}
		for _, detail := range details {
			line := strings.Join(names[detail], ", ")
			if detail != "" {
				line += ": " + detail
			}
			fmt.Fprintf(w, "    %s\n", report.Plain(line))
		}
	}
}
