package dbt

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Left is one kind of thing that was not taken over.
type Left struct {
	Kind   string `json:"kind"`
	Advice string `json:"advice"`
	Items  []Item `json:"items"`
}

// Item is a node of the dbt project, and what was left of it.
type Item struct {
	Name   string `json:"name"`
	Detail string `json:"detail,omitempty"`
}

type kind struct{ name, advice string }

var (
	uncompiled = kind{"uncompiled", "Run `dbt compile --full-refresh` without --select or --exclude, and start again."}
	python     = kind{"python_models", "Write each as a SELECT, or as a task with a procedure or a step in Go."}
	notAQuery  = kind{"other_models", "These are more than a query. Write each as a task with a procedure."}
	dependent  = kind{"dependent_models", "They read what was not taken over. Settle that first, and start again."}
	seeds      = kind{"seeds", "Models read the tables that `dbt seed` made, so keep those. " +
		"Load new rows with `strata import table`."}
	snapshots = kind{"snapshots", "Models read the tables that `dbt snapshot` made. " +
		"Go on running it, or keep the history with etl.register_history."}
	functions = kind{"functions", "Models call the functions that dbt made. Copy their definitions to procedures/."}
	hooks     = kind{"hooks", "They are not run. Put a statement that is needed once in a file under procedures/, " +
		"and recurring work in a task."}
	grants  = kind{"grants", "Grant them once after the deploy. They survive a change of the query."}
	indexes = kind{"indexes", "Strata makes those that it needs. " +
		"Create those that your readers need after the deploy; they survive a change of the query."}
	constraints = kind{"constraints", "Declare each as an option of the model, such as @unique_key or @not_null."}
	fixedValues = kind{"fixed_values", "These were taken over with what dbt computed while compiling, which will not " +
		"change again. Say it in SQL if it should."}
	otherTests = kind{"tests", "Declare each with etl.register_check, on a task that reads or fills its table."}
	unitTests  = kind{"unit_tests", "Write each as a SQL test under tests/, with test.given and test.expect."}
	freshness  = kind{"source_freshness", "Schedule a query of the source's newest row as a custom_sql check."}
	disabled   = kind{"disabled", "If you need one, enable it, compile and start again."}
	unmatched  = kind{"no_counterpart", "Strata has nothing like these. Keep them in dbt if you use them."}

	// kinds is the order of the list: first what leaves a table out.
	kinds = []kind{uncompiled, python, notAQuery, dependent, seeds, snapshots, functions, hooks, grants, indexes,
		constraints, fixedValues, otherTests, unitTests, freshness, disabled, unmatched}
)

// compileTime finds Jinja whose value differs from one run of dbt to the next.
var compileTime = regexp.MustCompile(`\b(run_started_at|invocation_id|modules\.datetime)\b`)

func (p *project) leave(k kind, name, detail string) {
	p.left[k] = append(p.left[k], Item{name, strings.Join(strings.Fields(detail), " ")})
}

// leaveSettings lists what a model or view that was taken over has besides its query.
func (p *project) leaveSettings(n *node) {
	for _, h := range slices.Concat([]hook{{n.Config.SQLHeader}}, n.Config.PreHooks, n.Config.PostHooks) {
		if h.SQL != "" {
			p.leave(hooks, n.Name, h.SQL)
		}
	}
	for _, privilege := range sortedKeys(n.Config.Grants) {
		roles := strings.Join(texts(n.Config.Grants[privilege]), ", ")
		if roles != "" {
			p.leave(grants, n.Name, strings.TrimPrefix(privilege, "+")+" to "+roles)
		}
	}
	for _, ix := range n.Config.Indexes {
		if ix.Unique && slices.Equal(columnNames(ix.Columns), uniqueKey(n)) {
			continue
		}
		detail := fmt.Sprintf("%s (%s)", ix.Type, strings.Join(ix.Columns, ", "))
		if ix.Unique {
			detail = "unique " + detail
		}
		p.leave(indexes, n.Name, detail)
	}
	count := len(n.Constraints)
	for _, column := range n.Columns {
		count += len(column.Constraints)
	}
	if count > 0 {
		p.leave(constraints, n.Name, "")
	}
	if found := compileTime.FindString(n.RawCode); found != "" {
		p.leave(fixedValues, n.Name, found)
	} else if p.callsAny(n, "macro.dbt.run_query", "macro.dbt.statement") {
		p.leave(fixedValues, n.Name, "the result of a query")
	}
}

// leaveOthers lists all that is neither a model nor a data test.
func (p *project) leaveOthers() {
	for _, id := range sortedKeys(p.Nodes) {
		switch n := p.Nodes[id]; n.Type {
		case "model", "test":
		case "seed":
			p.leave(seeds, n.Name, "")
		case "snapshot":
			p.leave(snapshots, n.Name, "")
		case "operation":
			p.leave(hooks, n.Name, n.RawCode)
		default:
			p.leave(unmatched, n.Name, n.Type)
		}
	}
	for _, id := range sortedKeys(p.Sources) {
		if n := p.Sources[id]; n.Freshness.WarnAfter.Count != nil || n.Freshness.ErrorAfter.Count != nil {
			p.leave(freshness, n.Name, "")
		}
	}
	for _, id := range sortedKeys(p.Disabled) {
		if versions := p.Disabled[id]; len(versions) > 0 && p.find(id) == nil {
			p.leave(disabled, versions[0].Name, versions[0].Type)
		}
	}
	p.leaveAll(functions, p.Functions, "")
	p.leaveAll(unitTests, p.UnitTests, "")
	p.leaveAll(unmatched, p.Exposures, "exposure")
	p.leaveAll(unmatched, p.SemanticModels, "semantic model")
	p.leaveAll(unmatched, p.Metrics, "metric")
	p.leaveAll(unmatched, p.SavedQueries, "saved query")
}

func (p *project) leaveAll(k kind, nodes map[string]named, detail string) {
	for _, id := range sortedKeys(nodes) {
		p.leave(k, nodes[id].Name, detail)
	}
}

func (p *project) listLeft() []Left {
	all := []Left{}
	for _, k := range kinds {
		if items := p.left[k]; len(items) > 0 {
			slices.SortStableFunc(items, func(a, b Item) int { return strings.Compare(a.Name, b.Name) })
			all = append(all, Left{k.name, k.advice, items})
		}
	}
	return all
}

// texts reads a setting that is one value or a list of them.
func texts(value any) []string {
	values, isList := value.([]any)
	if !isList && value != nil {
		values = []any{value}
	}
	var all []string
	for _, one := range values {
		all = append(all, fmt.Sprint(one))
	}
	return all
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
