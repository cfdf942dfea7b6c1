package deploy

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"strata/sql/pg/script"
)

// optionExamples has each option of a model's file, with a value that it takes.
var optionExamples = map[string]string{
	"lag":             "5 minutes",
	"layer":           "DWS",
	"pipeline":        "shop",
	"time_column":     "day",
	"unique_key":      "shop, id",
	"unique":          "id",
	"not_null":        "id, name",
	"accepted_values": "status: 'new', 'paid'",
	"relationships":   "customer_id: mart.customers (id)",
}

// modelArguments are the options that are arguments of etl.register_model. The others are checks.
var modelArguments = []string{"lag", "layer", "pipeline", "time_column", "unique_key"}

const (
	bareWord    = `[\pL_][\pL\pN_$]*`
	namePattern = `(?:(?:"[^"]*")+|` + bareWord + `)`
	nameList    = namePattern + `(?:\s*,\s*` + namePattern + `)*`
	// A value in a list is quoted as in SQL, or else has no comma.
	valuePattern = `(?:(?:'[^']*')+|[^',\s](?:[^',]*[^',\s])?)`
)

var (
	option      = regexp.MustCompile(`^@(\w*)\s*(.*)$`)
	nameInList  = regexp.MustCompile(namePattern)
	valueInList = regexp.MustCompile(valuePattern)
	// optionFormats are compiled when they are used, which most commands never do.
	optionFormats = map[string]string{
		"lag":             `('[^']+'|[^']+)`,
		"layer":           `(\w+)`,
		"pipeline":        `(` + valuePattern + `)`,
		"time_column":     `(` + namePattern + `)`,
		"unique_key":      `(` + nameList + `)`,
		"unique":          `(` + nameList + `)`,
		"not_null":        `(` + nameList + `)`,
		"accepted_values": `(` + namePattern + `)\s*:\s*(` + valuePattern + `(?:\s*,\s*` + valuePattern + `)*)`,
		"relationships": `(` + nameList + `)\s*:\s*(` + namePattern + `(?:\.` + namePattern + `)?)` +
			`(?:\s*\(\s*(` + nameList + `)\s*\))?`,
	}
)

// modelCheck is a check that an option declares.
type modelCheck struct {
	name string
	line int
	// arguments are those of etl.register_check from the kind on, as SQL.
	arguments string
}

// addOption takes a line of the leading comment that starts with @.
func (m *model) addOption(comment script.CommentLine) error {
	parts := option.FindStringSubmatch(comment.Text)
	name := strings.ToLower(parts[1])
	if optionFormats[name] == "" {
		return fmt.Errorf("unknown option @%s: choose from @%s",
			parts[1], strings.Join(slices.Sorted(maps.Keys(optionFormats)), ", @"))
	}
	values := regexp.MustCompile(`^` + optionFormats[name] + `$`).FindStringSubmatch(parts[2])
	if values == nil {
		return fmt.Errorf("cannot read %q: write it like @%s %s", comment.Text, name, optionExamples[name])
	}
	if !slices.Contains(modelArguments, name) {
		return m.addCheck(name, values[1:], comment.Line)
	}
	if _, isGiven := m.arguments[name]; isGiven {
		return fmt.Errorf("@%s is given twice: keep one", name)
	}
	words := []string{unquoteValue(values[1])}
	if name == "unique_key" || name == "time_column" {
		words = names(values[1])
	}
	if m.arguments[name] = literal(words[0]); name == "unique_key" {
		m.arguments[name] = textArray(words)
	}
	for _, word := range words {
		m.values = append(m.values, script.CommentLine{Text: word, Line: comment.Line})
	}
	return nil
}

// addCheck names a check after its table, kind and columns, so that it keeps its results when lines move.
func (m *model) addCheck(kind string, values []string, line int) error {
	columns := names(values[0])
	check := modelCheck{
		name: strings.Join(slices.Concat([]string{m.name, kind}, columns), "_"), line: line,
		arguments: literal(kind) + ", columns => " + textArray(columns),
	}
	switch kind {
	case "accepted_values":
		accepted := valueInList.FindAllString(values[1], -1)
		for i, value := range accepted {
			accepted[i] = unquoteValue(value)
		}
		check.arguments += ", accepted => " + textArray(accepted)
	case "relationships":
		check.name += "_to_" + values[1]
		check.arguments += ", parent => " + literal(values[1])
		if values[2] != "" {
			check.arguments += ", parent_columns => " + textArray(names(values[2]))
		}
	}
	if i := slices.IndexFunc(m.checks, func(c modelCheck) bool { return c.name == check.name }); i >= 0 {
		return fmt.Errorf("line %d has the check %s too: keep one", m.checks[i].line, check.name)
	}
	m.checks = append(m.checks, check)
	return nil
}

func names(list string) []string {
	found := nameInList.FindAllString(list, -1)
	for i, name := range found {
		found[i] = unquoteName(name)
	}
	return found
}

// unquoteName reads a name as PostgreSQL does, which lowers only the letters of ASCII.
func unquoteName(name string) string {
	if strings.HasPrefix(name, `"`) {
		return strings.ReplaceAll(name[1:len(name)-1], `""`, `"`)
	}
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, name)
}

func unquoteValue(value string) string {
	if strings.HasPrefix(value, "'") {
		return strings.ReplaceAll(value[1:len(value)-1], "''", "'")
	}
	return value
}

func textArray(items []string) string {
	literals := make([]string, len(items))
	for i, item := range items {
		literals[i] = literal(item)
	}
	return "array[" + strings.Join(literals, ", ") + "]"
}
