package fit

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/jackc/pgx/v5/pgconn"
)

// trial is a block that puts one query to the server.
type trial struct {
	body  *body
	block string
	// line is the one on which the query starts.
	line int
	// words are those of the query.
	words []string

	// declared has the type of each variable that the block needs, and fillings give its records their fields.
	declared map[string]string
	fillings []string
	// unknownFields were replaced by NULL, and so no longer name a column of a subquery.
	unknownFields []string
	// isExact is false if the block's variables are not quite the routine's. Only missing names count then.
	isExact     bool
	isPointless bool
}

// The server resolves a query's names before it refuses this option, and so plans nothing: planning may call functions.
// Only ON CONFLICT needs a plan to be checked.
const (
	explain    = "explain "
	onlyByName = "(names_only) "
)

func (b *body) trialOf(q query) *trial {
	t := &trial{
		body: b, line: strings.Count(b.text[:q.tokens[0].start], "\n"), declared: map[string]string{}, isExact: true,
	}
	statement := t.spell(q)
	if !q.hasPair("on", "conflict") {
		statement = onlyByName + statement
	}
	conflict := b.conflict
	if conflict == "error" && !t.isExact {
		conflict = "use_column"
	}
	var declarations strings.Builder
	for _, name := range slices.Sorted(maps.Keys(t.declared)) {
		fmt.Fprintf(&declarations, "%s %s;\n", name, t.declared[name])
	}
	t.block = fmt.Sprintf("#variable_conflict %s\ndeclare\n%sbegin\n%s%s;\nend",
		conflict, declarations.String(), strings.Join(t.fillings, ""), explain+statement)
	return t
}

// spell writes a query on as many lines as it has in the body, and notes the variables that it needs.
func (t *trial) spell(q query) string {
	var text strings.Builder
	if q.isExpression {
		text.WriteString("select ")
	}
	for i := 0; i < len(q.tokens); i++ {
		if i > 0 && q.tokens[i-1].end < q.tokens[i].start {
			gap := t.body.text[q.tokens[i-1].end:q.tokens[i].start]
			text.WriteString(" " + strings.Repeat("\n", strings.Count(gap, "\n")))
		}
		isField := q.at(i-1) == "."
		if !isField && t.body.startsWithLabel(q.skip(i)) {
			i, t.isExact = i+2, false // The block has no labels.
		}
		word := q.at(i)
		t.words = append(t.words, word, strings.Trim(word, `"`))
		if isField || t.provide(word, q.skip(i+1)) {
			text.WriteString(t.body.text[q.tokens[i].start:q.tokens[i].end])
			continue
		}
		for q.at(i+1) == "." {
			i += 2
			t.unknownFields = append(t.unknownFields, q.at(i))
			t.isPointless = t.isPointless || q.at(i) == "*"
		}
		t.isExact = false
		text.WriteString("null")
	}
	return text.String()
}

// provide declares the variable that a word may name. It reports false if that has fields which are not known.
func (t *trial) provide(word string, rest tokens) bool {
	if word == "$" {
		for i := 0; len(rest.at(i)) == 1 && unicode.IsDigit(rune(rest.at(i)[0])); i++ {
			word += rest.at(i)
		}
	}
	name, hasField := keyOf(word), rest.at(0) == "."
	v := t.body.variables[name]
	if v == nil {
		return true
	}
	t.isExact = t.isExact && !v.isLocal
	isRecord := strings.EqualFold(v.dataType, "record")
	switch {
	case isRecord && v.filledBy != nil:
		if t.declared[name] == "" {
			t.declared[name] = "record"
			filling := fmt.Sprintf("select * into %s from (%s) as filling limit 0;\n", name, t.spell(*v.filledBy))
			t.fillings = append(t.fillings, filling)
		}
	case !isRecord && v.dataType != "":
		t.declared[name] = v.dataType
	case hasField:
		return false
	default:
		t.declared[name], t.isExact = "text", false
	}
	return true
}

// judge says whether the server's refusal of the block is one of the routine's own statement.
func (t *trial) judge(refusal *pgconn.PgError) (_ Misfit, isMisfit bool) {
	misfit := Misfit{Line: t.line, Message: refusal.Message, Hint: refusal.Hint}
	if refusal.InternalPosition == 0 {
		// A record's field and a column in USING are missed without a position.
		return misfit, refusal.Code == noMatchingKey && t.isExact ||
			refusal.Code == undefinedColumn && len(t.unknownFields) == 0
	} else if !strings.HasPrefix(refusal.InternalQuery, explain) {
		return misfit, false // It is about another statement, which has its own trial.
	}
	characters := []rune(refusal.InternalQuery)
	at := min(int(refusal.InternalPosition)-1, len(characters))
	misfit.Line += strings.Count(string(characters[:at]), "\n")
	blamed := tokensOf(string(characters[at:]))

	switch refusal.Code {
	case undefinedTable:
		misfit.LacksBareTable = blamed.at(1) != "."
		return misfit, true
	case undefinedColumn:
		return misfit, !slices.Contains(t.unknownFields, blamed.at(0)) &&
			(blamed.at(1) != "." || !slices.Contains(t.unknownFields, blamed.at(2)))
	case undefinedFunction, ambiguousColumn, datatypeMismatch, groupingError:
		return misfit, t.isExact
	}
	return misfit, false
}
