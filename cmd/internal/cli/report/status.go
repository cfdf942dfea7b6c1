package report

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"time"

	"strata/jobs/engine/monitor"
	"strata/jobs/engine/window"
)

// Status prints a line for each site, with times in its own zone, and then what there is to know about each.
func Status(w io.Writer, status monitor.Status) {
	var rows [][]string
	for _, site := range status.Sites {
		row := []string{site.Pipeline, strconv.FormatInt(site.SiteID, 10), site.State}
		for _, moment := range []*monitor.Moment{site.DataThrough, site.LastSuccessAt, site.NextAt} {
			text := ""
			if moment != nil {
				text = localTime(moment.Time, site)
			}
			row = append(row, text)
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		fmt.Fprintln(w, "There is no site yet: strata run --store-id N adds one and loads it.")
	} else {
		Table(w, []string{"pipeline", "site", "state", "data through", "last success", "next scheduled"}, rows)
	}

	for _, site := range status.Sites {
		findings(w, site)
	}
	fmt.Fprintf(w, "\n%s alive; %s running, %s queued.\n",
		Count(status.Workers, "worker"), Count(status.Running, "window"), Number(status.Queued))
}

// findings prints what there is to know about a site, if anything.
func findings(w io.Writer, site monitor.Site) {
	if len(site.Findings)+len(site.Sources) > 0 {
		fmt.Fprintf(w, "\n%s, site %d:\n", site.Pipeline, site.SiteID)
	}
	for _, finding := range site.Findings {
		mark := "-"
		if finding.IsFault {
			mark = "!"
		}
		fmt.Fprintf(w, "  %s %s\n", mark, Plain(finding.Message))
		if finding.Advice != "" {
			fmt.Fprintf(w, "    To do: %s.\n", Plain(finding.Advice))
		}
	}
	for _, source := range site.Sources {
		when := "none yet"
		if source.ConfirmedAt != nil {
			when = localTime(*source.ConfirmedAt, site)
		}
		fmt.Fprintf(w, "  - the oldest confirmation by %s: %s\n", source.Name, when)
	}
}

func localTime(moment time.Time, site monitor.Site) string {
	zone, _ := time.LoadLocation(site.TimeZone) // UTC stands in for a zone that only the server knows
	return window.FormatTime(moment.In(cmp.Or(zone, time.UTC)), "2006-01-02 15:04")
}
