package dbt

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// dbt's defaults for when a test fails.
const (
	countRows = "count(*)"
	anyRows   = "!= 0"
)

var wholeNumber = regexp.MustCompile(`^-?\d+$`)

// convertTests gives each data test to a model, and returns how many it could.
func (p *project) convertTests() (count int) {
	names := map[string]bool{}
	for _, id := range p.idsOf("test") {
		test := p.Nodes[id]
		reads := p.reads(test)
		if at := slices.IndexFunc(reads, func(id string) bool { return p.missing[id] }); at >= 0 {
			p.leave(otherTests, test.Name, "reads "+p.Nodes[reads[at]].Name+", which was not taken over")
			continue
		}
		if test.CompiledCode == "" {
			p.leave(uncompiled, test.Name, "test")
			continue
		}
		if test.AttachedNode != "" {
			reads = []string{test.AttachedNode}
		}
		model := cmp.Or(p.nearestModel(reads, p.children), p.nearestModel(reads, p.parents))
		if model == nil {
			p.leave(otherTests, test.Name, "no model reads or feeds its table")
			continue
		}
		count++
		// A check's name is unique in the database; a test's need not be in its project.
		name := unused(p.Pipeline+"_"+test.Name, names)
		if check, ok := p.standardCheck(test, name); ok {
			model.standardChecks = append(model.standardChecks, check)
		} else {
			model.queryChecks = append(model.queryChecks, p.queryChecks(test, name, model)...)
		}
	}
	return count
}

// nearestModel follows links from the nodes to the first that is a table of the pipeline. A check needs its task.
func (p *project) nearestModel(ids []string, links map[string][]string) *output {
	seen := map[string]bool{}
	for queue := slices.Clone(ids); len(queue) > 0; queue = queue[1:] {
		id := queue[0]
		if o := p.built[id]; o != nil && !o.isView() {
			return o
		}
		if !seen[id] {
			seen[id], queue = true, append(queue, links[id]...)
		}
	}
	return nil
}

// standardCheck is one of dbt's four tests on a column of a model, for which Strata has checks of the same names.
type standardCheck struct {
	name, kind, column string
	isBlocking         bool
	// accepted are literals.
	accepted     []string
	parent       relation
	parentColumn string
}

// standardCheck returns false for a test that only its query can express.
func (p *project) standardCheck(test *node, name string) (check standardCheck, ok bool) {
	model, c, arguments := p.built[test.AttachedNode], test.Config, test.Test.Arguments
	columns := columnNames(texts(arguments["column_name"]))
	// A project or a package may define a test of its own under a standard name.
	isStandard := slices.Contains(test.DependsOn.Macros, "macro.dbt.test_"+test.Test.Name)
	isPlain := c.Where == "" && countsAnyRow(c.FailCalc, c.ErrorIf) && countsAnyRow(c.FailCalc, c.WarnIf)
	if model == nil || model.isView() || len(columns) != 1 || !isStandard || !isPlain {
		return check, false
	}
	check = standardCheck{name: name, kind: test.Test.Name, column: columns[0], isBlocking: !c.onlyWarns()}
	switch check.kind {
	case "unique", "not_null":
		return check, true
	case "accepted_values":
		check.accepted = acceptedValues(test)
		return check, check.accepted != nil
	case "relationships":
		parent := test.AttachedNode // unless another node is named
		for _, id := range test.DependsOn.Nodes {
			if id != test.AttachedNode {
				parent = id
			}
		}
		r, hasRelation := p.relations[parent]
		if fields := columnNames(texts(arguments["field"])); hasRelation && len(fields) == 1 {
			check.parent, check.parentColumn = p.place(p.byRelation[r]), fields[0]
			return check, true
		}
	}
	return check, false
}

// option writes the check for the leading comment of a model's file.
func (c standardCheck) option() string {
	option := "@" + c.kind + " " + identifier(c.column)
	switch c.kind {
	case "accepted_values":
		option += ": " + strings.Join(c.accepted, ", ")
	case "relationships":
		option += fmt.Sprintf(": %s (%s)", c.parent, identifier(c.parentColumn))
	}
	return option
}

// call writes the check for a procedure file.
func (c standardCheck) call(model relation) string {
	var more string
	switch c.kind {
	case "accepted_values":
		more = ",\n  accepted => array[" + strings.Join(c.accepted, ", ") + "]"
	case "relationships":
		more = fmt.Sprintf(",\n  parent => %s, parent_columns => %s", literal(c.parent.String()), array(c.parentColumn))
	}
	return fmt.Sprintf("select etl.register_check(\n  name => %s,\n"+
		"  task => %s, kind => '%s', columns => %s, blocking => %t%s);\n",
		literal(c.name), literal(model.String()), c.kind, array(c.column), c.isBlocking, more)
}

// acceptedValues returns the list of a test as literals, or nil if it holds anything but constants.
func acceptedValues(test *node) (literals []string) {
	values := texts(test.Test.Arguments["values"])
	isQuoted := test.Test.Arguments["quote"] != false
	for _, value := range values {
		// dbt puts a value between quotes as it is, so whoever wrote it has doubled those inside.
		isConstant := !strings.ContainsAny(strings.ReplaceAll(value, "''", ""), "'\r\n")
		if !isConstant || !isQuoted && !wholeNumber.MatchString(value) {
			return nil
		}
		literals = append(literals, "'"+value+"'")
	}
	// The manifest has the values as they were written. The query shows whether Jinja made others of them.
	compiled := literals
	if !isQuoted {
		compiled = values
	}
	if !strings.Contains(test.CompiledCode, strings.Join(compiled, ",")) {
		return nil
	}
	return literals
}

// queryChecks declares a test by its compiled query. That reads whole tables, which would cost a model more than
// following a change does, so it runs once an hour and cannot block.
func (p *project) queryChecks(test *node, name string, model *output) (calls []string) {
	rows, _ := p.rewrite(test)
	c := test.Config
	declare := func(name, severity, condition string) {
		query := rows
		if !countsAnyRow(c.FailCalc, condition) {
			query = fmt.Sprintf("select * from (select %s as failures from (\n%s\n) as t) as r where failures %s",
				cmp.Or(c.FailCalc, countRows), rows, cmp.Or(condition, anyRows))
		}
		calls = append(calls, fmt.Sprintf("select etl.register_check(\n"+
			"  name => %s,\n"+
			"  task => %s, kind => 'custom_sql', blocking => false, severity => '%s',\n"+
			"  every => '1 hour', query => %s);\n", literal(name), literal(model.relation.String()), severity, dollarQuoted(query)))
	}
	if c.onlyWarns() {
		declare(name, "warn", c.WarnIf)
		return calls
	}
	declare(name, "fail", c.ErrorIf)
	if cmp.Or(c.WarnIf, anyRows) != cmp.Or(c.ErrorIf, anyRows) {
		declare(name+"_warning", "warn", c.WarnIf)
	}
	return calls
}

func (c config) onlyWarns() bool { return strings.EqualFold(c.Severity, "warn") }

func countsAnyRow(calculation, condition string) bool {
	return cmp.Or(calculation, countRows) == countRows && cmp.Or(condition, anyRows) == anyRows
}

// uniqueKey returns the columns that a model's rows are known to differ in. dbt's unique_key is that only for a merge:
// the other strategies replace all rows with the key, which is often a day.
func uniqueKey(n *node) []string {
	if n.Config.Materialized == "view" {
		return nil
	}
	for _, ix := range n.Config.Indexes {
		if columns := columnNames(ix.Columns); ix.Unique && columns != nil {
			return columns
		}
	}
	if n.Config.Materialized == "incremental" && n.Config.Strategy == "merge" {
		return columnNames(texts(n.Config.UniqueKey))
	}
	return nil
}

// columnNames reads the names of columns. It returns nil if one of them is an expression, or spans lines.
func columnNames(written []string) (columns []string) {
	for _, text := range written {
		name, ok := parseIdentifier(strings.TrimSpace(text))
		if !ok || strings.ContainsAny(name, "\r\n") {
			return nil
		}
		columns = append(columns, name)
	}
	return columns
}

// unused returns name, with a number if it was given out before. It ignores case, as some file systems do.
func unused(name string, used map[string]bool) string {
	free := name
	for n := 2; used[strings.ToLower(free)]; n++ {
		free = fmt.Sprintf("%s_%d", name, n)
	}
	used[strings.ToLower(free)] = true
	return free
}
