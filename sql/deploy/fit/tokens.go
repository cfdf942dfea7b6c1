package fit

import (
	"slices"
	"strings"

	"strata/sql/pg/script"
)

// token is a word, sign or quoted part of a body.
type token struct {
	// word is how it compares: in lower case, unless it is quoted.
	word       string
	start, end int
}

type tokens []token

func tokensOf(text string) (all tokens) {
	at := 0
	for _, piece := range script.Tokens(text) {
		if strings.TrimSpace(piece) != "" && !script.IsComment(piece) {
			all = append(all, token{fold(piece), at, at + len(piece)})
		}
		at += len(piece)
	}
	return all
}

// fold spells a name one way. It keeps the quotes of one that needs them, or that might be taken for a key word.
func fold(name string) string {
	if strings.HasPrefix(name, `"`) {
		return name
	}
	return strings.ToLower(name)
}

// at is the word at an index, or nothing outside.
func (t tokens) at(i int) string {
	if i < 0 || i >= len(t) {
		return ""
	}
	return t[i].word
}

// until splits the tokens at the first of some words outside brackets and CASE expressions. It belongs to neither part.
func (t tokens) until(words ...string) (before, after tokens) {
	depth := 0
	for i, next := range t {
		switch {
		case t.at(i-1) == "as" || t.at(i-1) == "." && t.at(i-2) != ".":
			// A column may be named like a key word.
			if next.word == "(" {
				depth++
			}
		case depth == 0 && slices.Contains(words, next.word):
			return t[:i], t[i+1:]
		case next.word == "(" || next.word == "[" || next.word == "case":
			depth++
		case next.word == ")" || next.word == "]" || next.word == "end":
			depth = max(depth-1, 0)
		}
	}
	return t, nil
}

// statement splits the tokens at the first semicolon.
func (t tokens) statement() (statement, rest tokens) {
	if i := t.index(";"); i >= 0 {
		return t[:i], t[i+1:]
	}
	return t, nil
}

func (t tokens) index(words ...string) int {
	return slices.IndexFunc(t, func(next token) bool { return slices.Contains(words, next.word) })
}

// hasPair reports whether one word directly follows another somewhere.
func (t tokens) hasPair(first, second string) bool {
	for i := range t {
		if t[i].word == first && t.at(i+1) == second {
			return true
		}
	}
	return false
}

func (t tokens) skip(count int) tokens { return t[min(count, len(t)):] }

func (t tokens) startsQuery() bool {
	openings := []string{"select", "with", "values", "table", "insert", "update", "delete", "merge", "("}
	return slices.Contains(openings, t.at(0))
}

// withoutInto takes out PL/pgSQL's INTO clause, and returns the variables that it names.
func (t tokens) withoutInto() (query, targets tokens) {
	for i := range t {
		if t[i].word != "into" || t.at(i-1) == "insert" || t.at(i-1) == "merge" {
			continue
		}
		start := i + 1
		if t.at(start) == "strict" {
			start++
		}
		end := start + 1
		for t.at(end) == "," || t.at(end) == "." {
			end += 2
		}
		return slices.Concat(t[:i], t.skip(end)), t[min(start, len(t)):min(end, len(t))]
	}
	return t, nil
}
