package report

import (
	"fmt"
	"io"
	"strings"

	"strata/jobs/engine/monitor"
)

// Checks prints each failing check with its latest windows and their first rows, and counts the rest.
func Checks(w io.Writer, checks monitor.Checks) {
	const mostWindows, mostRows = 5, 3
	for _, check := range checks.Checks {
		if len(check.Failures) == 0 {
			continue
		}
		fmt.Fprintf(w, "%s %s, site %d, in %s\n", check.Failures[0].Status, Plain(check.Name), check.SiteID, Count(int64(len(check.Failures)), "window"))
		for _, failure := range check.Failures[:min(len(check.Failures), mostWindows)] {
			fmt.Fprintln(w, "  "+Plain(strings.TrimSpace(failure.Start+"  "+failure.Message)))
			for _, row := range failure.Sample[:min(len(failure.Sample), mostRows)] {
				fmt.Fprintf(w, "      %.300s\n", Plain(string(row)))
			}
		}
		fmt.Fprintln(w)
	}
	if len(checks.Checks) == 0 {
		fmt.Fprintln(w, "There was nothing to check: no site has been added, or these tasks have no checks.")
		return
	}
	fmt.Fprintf(w, "%s: %s with a failure, %s with a warning.\n", Count(int64(len(checks.Checks)), "check"), Number(checks.Failed), Number(checks.Warned))
	if checks.Failed+checks.Warned > 0 {
		fmt.Fprintln(w, "Every window, with more rows: select * from etl.check_results where is_open")
	}
}
