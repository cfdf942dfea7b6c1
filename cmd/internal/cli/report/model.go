package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// Model is what etl.models says of one model.
type Model struct {
	Name     string        `json:"model"`
	Task     string        `json:"task"`
	Pipeline string        `json:"pipeline"`
	Lag      *string       `json:"lag"`
	Sources  []ModelSource `json:"sources"`
}

// ModelSource is a table that a model reads. TracedBy is nil if a change to it has the whole model recomputed.
type ModelSource struct {
	Source         string  `json:"source"`
	TracedBy       *string `json:"traced_by"`
	Explanation    string  `json:"explanation"`
	SuggestedIndex *string `json:"suggested_index"`
}

// Explanation prints how a model follows each of its sources.
func Explanation(w io.Writer, m Model) {
	fmt.Fprint(w, Plain(fmt.Sprintf("%s is the task %s of the pipeline %s", m.Name, m.Task, m.Pipeline)))
	if m.Lag != nil && *m.Lag != "00:00:00" {
		fmt.Fprintf(w, ", with a lag of %s", *m.Lag)
	}
	fmt.Fprint(w, ".\n\n")
	if len(m.Sources) == 0 {
		fmt.Fprintln(w, "It reads no table.")
		return
	}

	var rows [][]string
	var indexes []string
	for _, source := range m.Sources {
		tracedBy := "-"
		if source.TracedBy != nil {
			tracedBy = *source.TracedBy
		}
		rows = append(rows, []string{source.Source, tracedBy, source.Explanation})
		if index := source.SuggestedIndex; index != nil && !slices.Contains(indexes, *index) {
			indexes = append(indexes, *index)
		}
	}
	Table(w, []string{"Source", "traced by", "on a change"}, rows)
	if len(indexes) > 0 {
		fmt.Fprintln(w, "\nThese indexes would help. Strata does not create them on a source:")
	}
	for _, index := range indexes {
		fmt.Fprintf(w, "  %s;\n", Plain(strings.TrimSuffix(index, ";")))
	}
}
