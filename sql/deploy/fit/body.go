package fit

import (
	"fmt"
	"slices"
	"strings"
)

// body is what a routine declares, and the SQL in it.
type body struct {
	text      string
	tokens    tokens
	variables map[string]*variable
	// labels name the routine and its blocks, and may qualify a variable.
	labels []string
	// conflict is the setting of #variable_conflict.
	conflict string
	queries  []query
	// isGuarded says that the statements from here on may be meant for tables that differ from those there are.
	isGuarded bool
}

type variable struct {
	// dataType is empty if it is not known.
	dataType string
	// isLocal says that it does not hold in all of the body.
	isLocal bool
	// filledBy is the query that gives a record its fields.
	filledBy *query
}

// query is a statement, or with isExpression what follows "select" in one.
type query struct {
	tokens
	isExpression bool
}

// Code that asks the catalog, or sets its own search path, knows of tables what is not known here.
var guardWords = []string{"to_regclass", "information_schema", "pg_attribute", "pg_class", "pg_tables", "search_path",
	"'search_path'"}

func readBody(routine Routine) *body {
	b := &body{
		text: routine.Body, tokens: tokensOf(routine.Body), variables: map[string]*variable{},
		labels: []string{routine.Name, quoted(routine.Name)}, conflict: "error",
	}
	for i, argument := range routine.Arguments {
		b.variables[quoted(fmt.Sprint("$", i+1))] = &variable{dataType: argument.Type}
		if argument.Name != "" {
			b.variables[quoted(argument.Name)] = &variable{dataType: argument.Type}
		}
	}
	if routine.Language == "sql" {
		b.conflict = "use_column"
	}
	for rest := b.tokens; len(rest) > 0; {
		after := b.readStep(rest)
		b.isGuarded = b.isGuarded || rest[:len(rest)-len(after)].index(guardWords...) >= 0
		rest = after
	}
	if b.expectsMisfits() {
		b.queries = nil
	}
	return b
}

// expectsMisfits reports whether the routine has a handler for them.
func (b *body) expectsMisfits() bool {
	return slices.ContainsFunc(b.tokens, func(t token) bool {
		return slices.Contains([]string{"undefined_table", "undefined_column", "undefined_function",
			"syntax_error_or_access_rule_violation", "'42p01'", "'42703'", "'42883'"}, t.word)
	})
}

// quoted spells a name from the catalog as the key of a variable.
func quoted(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// keyOf is the key of the variable that a word would name.
func keyOf(word string) string {
	if strings.HasPrefix(word, `"`) {
		return word
	}
	return quoted(word)
}

// startsWithLabel reports whether the tokens start with a variable that is qualified by its block or routine.
func (b *body) startsWithLabel(t tokens) bool {
	return slices.Contains(b.labels, t.at(0)) && t.at(1) == "." && b.variables[keyOf(t.at(2))] != nil
}

// readStep reads a statement, or the head of a block, branch or loop, and returns what follows it.
func (b *body) readStep(t tokens) (rest tokens) {
	var head tokens
	switch t.at(0) {
	case "#":
		if t.at(1) == "variable_conflict" {
			b.conflict = t.at(2)
		}
		return t.skip(3)
	case "<":
		b.labels = append(b.labels, t.at(2))
		return t.skip(len("<<") + 1 + len(">>"))
	case "declare":
		isLocal := b.tokens[:len(b.tokens)-len(t)].index("begin") >= 0
		for rest = t.skip(1); len(rest) > 0 && rest.at(0) != "begin"; {
			head, rest = rest.statement()
			b.readDeclaration(head, isLocal)
		}
	case "exception":
		b.variables[quoted("sqlstate")] = &variable{dataType: "text", isLocal: true}
		b.variables[quoted("sqlerrm")] = &variable{dataType: "text", isLocal: true}
		return t.skip(1)
	case "begin", "else", "loop":
		return t.skip(1)
	case "if", "elsif", "elseif":
		head, rest = t.skip(1).until("then")
		b.addExpression(head)
	case "case", "when":
		_, rest = t.skip(1).until("then")
	case "while":
		head, rest = t.skip(1).until("loop")
		b.addExpression(head)
	case "foreach":
		_, rest = t.until("loop")
	case "for":
		head, rest = t.skip(1).until("loop")
		b.readLoop(head.until("in"))
	default:
		head, rest = t.statement()
		b.readStatement(head)
	}
	return rest
}

func (b *body) readDeclaration(t tokens, isLocal bool) {
	if t.at(0) == "declare" {
		t = t.skip(1)
	}
	name, t := t.at(0), t.skip(1)
	if t.at(0) == "constant" {
		t = t.skip(1)
	}
	declared := variable{isLocal: isLocal}
	head, value := t.until("=", "default", "for", "is")
	switch {
	case head.index("cursor") >= 0:
		declared.dataType = "refcursor"
		for i := range head {
			if head.at(i) == "(" || head.at(i) == "," {
				b.declare(head.at(i+1), variable{isLocal: true})
			}
		}
		b.add(query{tokens: value})
	case head.at(0) == "alias":
	default:
		dataType, _ := head.until(":", "not", "collate")
		isAnothersType := dataType.hasPair("%", "type") && b.variables[keyOf(dataType.at(0))] != nil
		if len(dataType) > 0 && !isAnothersType {
			declared.dataType = b.text[dataType[0].start:dataType[len(dataType)-1].end]
		}
		b.addExpression(value)
	}
	b.declare(name, declared)
}

// declare adds a variable. Of a name that is declared twice, nothing is known.
func (b *body) declare(name string, v variable) {
	if b.variables[keyOf(name)] != nil {
		v = variable{isLocal: true}
	}
	b.variables[keyOf(name)] = &v
}

func (b *body) readLoop(targets, source tokens) {
	switch {
	case source.hasPair(".", "."):
		b.declare(targets.at(0), variable{dataType: "integer", isLocal: true})
	case source.startsQuery():
		b.addFilling(source, targets)
	case source.at(0) != "execute":
		b.declare(targets.at(0), variable{isLocal: true}) // A loop over a cursor declares its record.
	}
}

func (b *body) readStatement(t tokens) {
	_, value := t.until("=")
	switch first := t.at(0); {
	case b.variables[keyOf(first)] != nil && slices.Contains([]string{":", "=", "[", "."}, t.at(1)):
		b.addExpression(value)
	case t.startsQuery():
		b.addFilling(t.withoutInto())
	case first == "return" && t.at(1) == "query":
		b.add(query{tokens: t.skip(2)})
	case first == "return" && t.at(1) == "next":
		b.addExpression(t.skip(2))
	case first == "perform", first == "return", first == "assert":
		b.addExpression(t.skip(1))
	case first == "exit", first == "continue":
		_, condition := t.until("when")
		b.addExpression(condition)
	case first == "open":
		_, source := t.until("for")
		b.add(query{tokens: source})
	case first == "create" && t.index("table") >= 0:
		_, source := t.until("as")
		b.add(query{tokens: source})
	}
}

// addFilling adds a query whose rows go into variables.
func (b *body) addFilling(source, targets tokens) {
	q := query{tokens: source}
	b.add(q)
	if v := b.variables[keyOf(targets.at(0))]; v != nil && len(targets) == 1 && b.isFilledOnce(targets.at(0)) {
		v.filledBy = &q
	}
}

// isFilledOnce reports whether a variable is named whole only twice: where it is declared, and where it is filled.
func (b *body) isFilledOnce(name string) bool {
	count := 0
	for i := range b.tokens {
		if b.tokens.at(i) == name && b.tokens.at(i+1) != "." {
			count++
		}
	}
	return count == 2
}

func (b *body) addExpression(t tokens) { b.add(query{tokens: t, isExpression: true}) }

func (b *body) add(q query) {
	if len(q.tokens) > 0 && (q.isExpression || q.startsQuery()) && !b.isGuarded {
		b.queries = append(b.queries, q)
	}
}
