package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"strata/sql/deploy"
)

// Deploy prints what a deploy did.
func Deploy(w io.Writer, r deploy.Result) {
	if r.Changed {
		changes(w, r)
		fmt.Fprintf(w, "Deployed release %d.\n", r.Release)
	} else {
		fmt.Fprintf(w, "Release %d is up to date.\n", r.Release)
	}
	if r.DistributedTables > 0 {
		fmt.Fprintf(w, "%s are distributed by site_id.\n", Count(int64(r.DistributedTables), "table"))
	}
	for _, pipeline := range r.StalePipelines {
		how := "now: strata run --pipeline " + pipeline
		if slices.Contains(r.FetchingPipelines, pipeline) {
			how = "now, without fetching: strata run --pipeline " + pipeline + " --layers DIM,DWD,DWS,DM,INDEX,ADS"
		}
		fmt.Fprintln(w, "The next run restates the results. To do that", how)
	}
	warnings(w, r)
}

// Preview prints what a deploy would do.
func Preview(w io.Writer, p deploy.Preview) {
	if p.First {
		fmt.Fprintf(w, "The database is empty. A deploy would install %s.\n", Count(int64(len(p.Files)), "procedure file"))
	} else if len(p.Routines) == 0 {
		list(w, "Files that differ", p.Files)
	}
	list(w, "Pending migrations, included in the preview", slices.DeleteFunc(slices.Clone(p.Migrations),
		func(name string) bool { return slices.Contains(p.MigrationsLeftOut, name) }))
	list(w, "Pending migrations, not previewed", p.MigrationsLeftOut)
	p.Migrations, p.First = nil, false
	changes(w, p.Result)

	runs := stretches(p.Runs)
	if len(runs) > 0 {
		fmt.Fprintln(w)
		Table(w, []string{"Previewed", "site", "from", "until"}, runs)
	}
	list(w, "Not previewed (no table, no data, or a step in Go)", slices.DeleteFunc(slices.Concat(p.ChangedTasks, p.NewTasks, p.FollowingTasks),
		func(task string) bool {
			return slices.ContainsFunc(runs, func(run []string) bool { return run[0] == task })
		}))

	var same []string
	for _, table := range p.Tables {
		if table.Added+table.Removed+table.Changed == 0 {
			same = append(same, table.Table)
		} else {
			difference(w, table)
		}
	}
	if len(p.Tables) > 0 {
		fmt.Fprintln(w)
	}
	if p.IsPartial {
		list(w, "No difference in the part that was previewed", same)
		leftOut(w, p)
	} else {
		list(w, "No difference", same)
	}
	if p.Changed {
		fmt.Fprintln(w, "This was a preview: the database is as it was.")
	} else {
		fmt.Fprintf(w, "Release %d is up to date.\n", p.Release)
	}
	warnings(w, p.Result)
}

// stretches has a row for each task and site, from the start of its first window to the end of its last.
func stretches(windows []deploy.PreviewRun) (rows [][]string) {
	for _, run := range windows {
		if last := len(rows) - 1; last >= 0 && rows[last][0] == run.Task && rows[last][1] == run.SiteID {
			rows[last][3] = run.End
		} else {
			rows = append(rows, []string{run.Task, run.SiteID, run.Start, run.End})
		}
	}
	return rows
}

func leftOut(w io.Writer, p deploy.Preview) {
	const shown = 10
	if len(p.Runs) == 0 {
		return
	}
	fmt.Fprintln(w, "The preview looked at only part of what will be restated.")
	rows := stretches(p.LeftOut)
	if len(rows) == 0 {
		return
	}
	Table(w, []string{"Left out", "site", "between", "and"}, rows[:min(len(rows), shown)])
	if len(rows) > shown {
		fmt.Fprintf(w, "... and %s more.\n", Number(int64(len(rows)-shown)))
	}
	fmt.Fprintln(w, "Choose another part with --window-start, --window-end and --store-id.")
}

func changes(w io.Writer, r deploy.Result) {
	if r.First {
		fmt.Fprintf(w, "Set up the database with %s.\n", Count(int64(len(r.Migrations)), "migration"))
	} else {
		list(w, "Migrations", r.Migrations)
	}
	var rows [][]string
	var engine int64
	for _, routine := range r.Routines {
		if routine.Source == "engine" {
			engine++
			continue
		}
		note := routine.Path
		if routine.Overrides != "" {
			note += ", overriding " + routine.Overrides
		}
		rows = append(rows, []string{routine.Name, routine.Change, note})
	}
	if r.First && r.Release == 1 {
		return // Everything is new.
	}
	if engine > 0 {
		fmt.Fprintf(w, "Engine: %s added, changed or dropped.\n", Count(engine, "routine"))
	}
	if len(rows) > 0 {
		Table(w, []string{"Routine", "", "file"}, rows)
	}
	list(w, "New tasks", r.NewTasks)
	list(w, "Dropped tasks", r.DroppedTasks)
	list(w, "Dropped models, each with its table and all its rows", r.DroppedModels)
	list(w, "Changed tasks", r.ChangedTasks)
	list(w, "Tasks that follow", r.FollowingTasks)
}

func difference(w io.Writer, d deploy.Difference) {
	fmt.Fprintf(w, "\n%s: %s added, %s removed, %s changed\n", d.Table, Count(d.Added, "row"), Number(d.Removed), Number(d.Changed))
	var rows [][]string
	for _, c := range d.Columns {
		if !strings.HasPrefix(c.Change, "-") {
			c.Change = "+" + c.Change
		}
		rows = append(rows, []string{"  " + c.Column, Number(c.Rows), c.Before, c.After, c.Change})
	}
	if len(rows) > 0 {
		Table(w, []string{"  column", "rows", "sum before", "sum after", "change"}, rows)
	}
	for _, sample := range d.Samples {
		fmt.Fprintln(w, "  "+Plain(describeSample(sample)))
	}
}

func describeSample(sample deploy.Sample) string {
	const shown = 6
	show := func(value *string) string {
		if value == nil {
			return "NULL"
		}
		return fmt.Sprintf("%.40s", *value)
	}
	var parts []string
	for _, v := range sample.Values[:min(len(sample.Values), shown)] {
		parts = append(parts, v.Column+" "+map[string]string{
			"added": show(v.After), "removed": show(v.Before), "changed": show(v.Before) + " -> " + show(v.After),
		}[sample.Change])
	}
	if len(sample.Values) > shown {
		parts = append(parts, "...")
	}
	return strings.TrimSpace(sample.Change+" "+sample.Key) + ": " + strings.Join(parts, ", ")
}

func list(w io.Writer, title string, items []string) {
	if len(items) > 0 {
		fmt.Fprintf(w, "%s: %s\n", title, strings.Join(items, ", "))
	}
}

func warnings(w io.Writer, r deploy.Result) {
	for _, warning := range r.Warnings {
		fmt.Fprintf(w, "Warning: %s.\n", strings.TrimSuffix(warning, "."))
	}
}
