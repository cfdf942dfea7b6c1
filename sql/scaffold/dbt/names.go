package dbt

import (
	"regexp"
	"slices"
	"strings"

	"strata/sql/pg/script"
)

// maxName is the most bytes that PostgreSQL keeps of a name.
const maxName = 63

var (
	bareWord  = regexp.MustCompile(`^[\pL_][\pL\pN_$]*$`)
	plainWord = regexp.MustCompile(`^[a-z_][a-z0-9_]*$`)
)

// relation names a table or view as the catalog does.
type relation struct{ schema, name string }

// parseRelation reads dbt's relation_name, whose quotes follow the project's settings.
func parseRelation(text string) (r relation, ok bool) {
	names, _ := dottedName(script.Tokens(text))
	if len(names) < 2 {
		return relation{}, false
	}
	return relation{names[len(names)-2], names[len(names)-1]}, true
}

// String is the name for SQL. No word is reserved after a dot.
func (r relation) String() string {
	if plainWord.MatchString(r.name) {
		return identifier(r.schema) + "." + r.name
	}
	return identifier(r.schema) + "." + identifier(r.name)
}

// reserved are the words that PostgreSQL takes as the name of a schema or a column only in quotes.
var reserved = strings.Fields(`all analyse analyze and any array as asc asymmetric authorization binary both case cast
	check collate collation column concurrently constraint create cross current_catalog current_date current_role
	current_schema current_time current_timestamp current_user default deferrable desc distinct do else end except false
	fetch for foreign freeze from full grant group having ilike in initially inner intersect into is isnull join lateral
	leading left like limit localtime localtimestamp natural not notnull null offset on only or order outer overlaps
	placing primary references returning right select session_user similar some symmetric system_user table tablesample
	then to trailing true union unique user using variadic verbose when where window with`)

// identifier writes a name, with quotes only where it needs them.
func identifier(name string) string {
	if plainWord.MatchString(name) && !slices.Contains(reserved, name) {
		return name
	}
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}

// parseIdentifier returns the name that a text stands for, if it is one name and nothing else.
func parseIdentifier(text string) (name string, ok bool) {
	if bareWord.MatchString(text) {
		return strings.Map(lowerASCII, text), true
	}
	if len(text) > 2 && text[0] == '"' && len(script.Tokens(text)) == 1 {
		return strings.ReplaceAll(text[1:len(text)-1], `""`, `"`), true
	}
	return "", false
}

// lowerASCII folds a letter as PostgreSQL does in a UTF8 database.
func lowerASCII(r rune) rune {
	if 'A' <= r && r <= 'Z' {
		return r - 'A' + 'a'
	}
	return r
}

// dottedName reads a name such as a."B".c from the start of tokens. It returns the parts, and the token of each.
func dottedName(tokens []string) (names []string, places []int) {
	for at := 0; at < len(tokens); {
		name, ok := parseIdentifier(tokens[at])
		if !ok {
			break
		}
		names, places = append(names, name), append(places, at)
		if at = skipBlanks(tokens, at+1); at == len(tokens) || tokens[at] != "." {
			break
		}
		at = skipBlanks(tokens, at+1)
	}
	return names, places
}

// skipBlanks returns the first token from at on that is neither space nor a comment.
func skipBlanks(tokens []string, at int) int {
	for at < len(tokens) && (strings.TrimSpace(tokens[at]) == "" || isComment(tokens[at])) {
		at++
	}
	return at
}

func isComment(token string) bool {
	return strings.HasPrefix(token, "--") || strings.HasPrefix(token, "/*")
}

// rewrite returns a node's SQL without the database's name, and with the models and views where the pipeline has them.
// It also returns the relations that the SQL names, as dbt knows them. Strings and comments stay as they are.
func (p *project) rewrite(n *node) (sql string, named []relation) {
	var out strings.Builder
	tokens := script.Tokens(strings.TrimSpace(n.CompiledCode))
	for len(tokens) > 0 {
		names, places := dottedName(tokens)
		if len(names) == 0 {
			out.WriteString(tokens[0])
			tokens = tokens[1:]
			continue
		}
		start, end := 0, places[len(places)-1]+1
		if p.startsWithDatabase(names, n.Database) {
			start, names, places = places[1], names[1:], places[1:]
		}
		if len(names) >= 2 {
			r := relation{names[0], names[1]}
			if id, isKnown := p.byRelation[r]; isKnown {
				out.WriteString(p.place(id).String())
				start, named = places[1]+1, append(named, r)
			}
		}
		out.WriteString(strings.Join(tokens[start:end], ""))
		tokens = tokens[end:]
	}
	return out.String(), named
}

// startsWithDatabase tells database.schema.table from schema.table.column, also where a schema has the database's name.
func (p *project) startsWithDatabase(names []string, database string) bool {
	if len(names) < 3 || names[0] != database && names[0] != strings.Map(lowerASCII, database) {
		return false
	}
	_, isDatabaseFirst := p.byRelation[relation{names[1], names[2]}]
	_, isSchemaFirst := p.byRelation[relation{names[0], names[1]}]
	return isDatabaseFirst || !isSchemaFirst
}

func literal(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

func array(items ...string) string { return "array[" + list(items, literal) + "]" }

func list(items []string, write func(string) string) string {
	var written []string
	for _, item := range items {
		written = append(written, write(item))
	}
	return strings.Join(written, ", ")
}

// dollarQuoted puts a query on lines of its own, between tags that it does not hold.
func dollarQuoted(sql string) string {
	tag := "$query$"
	for strings.Contains(sql, tag) {
		tag = strings.TrimSuffix(tag, "$") + "_$"
	}
	return tag + "\n" + sql + "\n" + tag
}
