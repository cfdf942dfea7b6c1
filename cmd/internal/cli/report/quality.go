package report

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"strata/jobs/engine/queue"
)

// quality prints the checks that warned, and what a verification found.
func quality(w io.Writer, result queue.Result) {
	for _, warning := range result.Warnings {
		fmt.Fprintf(w, "The check %s failed in %s: %s.\n", Plain(warning.Check), Count(warning.Windows, "window"), Plain(warning.Message))
	}
	if len(result.Warnings) > 0 {
		fmt.Fprintln(w, "The data is published all the same. To see the rows: strata check")
	}
	if len(result.Differences) == 0 {
		if result.Verified && result.Status == "succeeded" {
			fmt.Fprintln(w, "Verified: no difference.")
		}
		return
	}

	const most = 50
	var rows [][]string
	var total int64
	for i, d := range result.Differences {
		total += d.Missing + d.Changed + d.Extra
		if i >= most {
			continue
		}
		row := []string{d.Table, strconv.FormatInt(d.SiteID, 10), d.Day}
		for _, count := range []int64{d.Missing, d.Changed, d.Extra} {
			row = append(row, strings.TrimPrefix(Number(count), "0"))
		}
		rows = append(rows, append(row, fmt.Sprintf("%.100s", d.FirstKey)))
	}
	fmt.Fprintln(w)
	Table(w, []string{"differed in", "site", "day", "missing", "changed", "extra", "first key"}, rows)
	if result.RolledBack {
		fmt.Fprintf(w, "%s found, and not repaired. To repair: run this again without --dry-run\n", Count(total, "difference"))
		return
	}
	fmt.Fprintf(w, "%s found and repaired. Each one: select * from etl.differences where request_id = %d\n", Count(total, "difference"), result.RequestID)
}
