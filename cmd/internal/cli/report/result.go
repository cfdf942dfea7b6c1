package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"strata/jobs/engine/queue"
)

// Result prints what a request did: a line for each task that changed
// something or failed, and a closing line.
func Result(w io.Writer, result queue.Result) {
	var windows, rejected int64
	for _, task := range result.Tasks {
		windows += task.Windows
		rejected += task.Rejected
	}
	var rows [][]string
	for _, task := range worthALine(result.Tasks) {
		row := []string{task.Task, Number(task.Windows)}
		for _, count := range []int64{task.Fetched, task.Loaded + task.Updated, task.Deleted, task.Rejected, task.Failed} {
			row = append(row, strings.TrimPrefix(Number(count), "0"))
		}
		rows = append(rows, append(row, fmt.Sprintf("%.2f s", task.Seconds)))
	}
	if len(rows) > 0 {
		Table(w, []string{"task", "windows", "read", "written", "removed", "set aside", "failed", "time"}, rows)
		fmt.Fprintln(w)
	}

	fmt.Fprintf(w, "Request %d %s: %s in %.2f s", result.RequestID, result.Status, Count(windows, "window"), result.Seconds)
	if len(rows) == 0 && result.Status == "succeeded" {
		fmt.Fprint(w, ", nothing changed")
	}
	fmt.Fprintln(w, ".")
	if rejected > 0 {
		fmt.Fprintf(w, "%s set aside: select * from etl.rejects\n", Count(rejected, "record"))
	}
	if len(result.StaleDependencies) > 0 {
		fmt.Fprintf(w, "These were left out and are stale, so what reads them is too: %s\n", strings.Join(result.StaleDependencies, ", "))
	}
	quality(w, result)
}

// worthALine leaves out the tasks that changed nothing. If the rest would not
// fit a screen, it adds up by layer those that had no trouble.
func worthALine(tasks []queue.TaskResult) []queue.TaskResult {
	const screen = 20
	tasks = slices.DeleteFunc(slices.Clone(tasks), func(t queue.TaskResult) bool {
		return t.Loaded+t.Updated+t.Deleted+t.Rejected+t.Failed == 0
	})
	if len(tasks) <= screen {
		return tasks
	}
	var layers, troubled []queue.TaskResult
	var members int64
	for _, task := range tasks {
		if task.Rejected+task.Failed > 0 {
			troubled = append(troubled, task)
			continue
		}
		if len(layers) == 0 || layers[len(layers)-1].Layer != task.Layer {
			layers, members = append(layers, queue.TaskResult{Layer: task.Layer}), 0
		}
		members++
		sum := &layers[len(layers)-1]
		sum.Task = fmt.Sprintf("%s (%s)", task.Layer, Count(members, "task"))
		sum.Windows += task.Windows
		sum.Fetched += task.Fetched
		sum.Loaded += task.Loaded + task.Updated
		sum.Deleted += task.Deleted
		sum.Seconds += task.Seconds
	}
	return append(layers, troubled...)
}

// Problems prints each distinct cause once. What was only skipped because of them is counted.
func Problems(w io.Writer, problems []queue.Problem) {
	const most = 10
	var shown, skipped, hidden int64
	for _, problem := range problems {
		switch {
		case problem.Status == "SKIP" && shown > 0 || problem.Message == "cancelled":
			skipped += problem.Windows
		case shown == most:
			hidden += problem.Windows
		default:
			shown++
			fmt.Fprintf(w, "%s %s: %s", problem.Status, problem.Run, Plain(problem.Message))
			if problem.Windows > 1 {
				fmt.Fprintf(w, " (and %s)", Count(problem.Windows-1, "more window"))
			}
			fmt.Fprintln(w)
		}
	}
	if hidden > 0 {
		fmt.Fprintf(w, "Other errors in %s: see etl.runs.\n", Count(hidden, "window"))
	}
	if skipped > 0 {
		fmt.Fprintf(w, "Skipped, and left for the next run: %s.\n", Count(skipped, "window"))
	}
}
