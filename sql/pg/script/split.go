package script

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Statement is one top-level statement, without the comments before it or its semicolon.
type Statement struct {
	Text string `json:"text"`
	Line int    `json:"line"`
	// Defines is the name, as written, of the routine or view that it creates.
	Defines string `json:"defines,omitempty"`

	// head is its first tokens: enough to tell its kind.
	head []string
}

const headLength = 8

// token matches at the start of a text. Block comments and dollar quotes are matched by their opening only.
var token = regexp.MustCompile(`^(?s:\s+|--[^\n]*|/\*|[eE]'(?:[^'\\]|\\.|'')*'|'[^']*'|(?:"[^"]*")+` +
	`|\$(?:[\pL_][\pL\pN_]*)?\$|[\pL_][\pL\pN_$]*|.)`)

// Split cuts a file at the semicolons where psql would.
func Split(body string) []Statement {
	var (
		statements         []Statement
		current            Statement
		start, end         int
		parens, atomicBody int
		previous           string
	)
	finish := func() {
		if current.head != nil {
			current.Text, current.Defines = body[start:end], definedName(current.head)
			statements = append(statements, current)
		}
		current = Statement{}
	}
	for at, line := 0, 1; at < len(body); {
		text := nextToken(body[at:])
		switch word := strings.ToLower(text); {
		case strings.TrimSpace(text) == "" || strings.HasPrefix(text, "--") || strings.HasPrefix(text, "/*") && strings.HasSuffix(text, "*/"):
		case text == ";" && parens <= 0 && atomicBody == 0:
			finish()
		default:
			if current.head == nil {
				start, current.Line = at, line
			}
			if len(current.head) < headLength {
				current.head = append(current.head, text)
			}
			switch {
			case word == "(":
				parens++
			case word == ")":
				parens--
			case word == "atomic" && previous == "begin", word == "case" && atomicBody > 0:
				atomicBody++
			case word == "end" && atomicBody > 0:
				atomicBody--
			}
			previous, end = word, at+len(text)
		}
		at, line = at+len(text), line+strings.Count(text, "\n")
	}
	finish()
	return statements
}

// nextToken returns the token that text starts with. One that is never closed takes the rest, for PostgreSQL to refuse.
func nextToken(text string) string {
	if plain := plainToken(text); plain != "" {
		return plain
	}
	opening := token.FindString(text)
	switch {
	case opening == "/*":
		for at, depth := 0, 0; at+2 <= len(text); at++ {
			switch text[at : at+2] {
			case "/*":
				at, depth = at+1, depth+1
			case "*/":
				if at, depth = at+1, depth-1; depth == 0 {
					return text[:at+1]
				}
			}
		}
		return text
	case len(opening) > 1 && opening[0] == '$':
		if inside, _, closed := strings.Cut(text[len(opening):], opening); closed {
			return text[:len(inside)+2*len(opening)]
		}
		return text
	}
	return opening
}

// plainToken finds the commonest tokens many times faster than the pattern does. For any other it returns nothing.
func plainToken(text string) string {
	isSpace := func(c byte) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f' }
	isLetter := func(c byte) bool { return c == '_' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
	end := 1
	switch first := text[0]; {
	case strings.HasPrefix(text, "--"):
		comment, _, _ := strings.Cut(text, "\n")
		return comment
	case isSpace(first):
		for end < len(text) && isSpace(text[end]) {
			end++
		}
	case isLetter(first):
		for end < len(text) && (isLetter(text[end]) || '0' <= text[end] && text[end] <= '9' || text[end] == '$') {
			end++
		}
		if end < len(text) && (text[end] == '\'' || text[end] >= utf8.RuneSelf) {
			return ""
		}
	case first == '\'':
		end = strings.IndexByte(text[1:], '\'') + 2
	case !strings.ContainsRune("(),;.=:", rune(first)):
		return ""
	}
	return text[:end]
}

// ControlsTransaction reports whether the statement begins or ends a transaction.
func (s Statement) ControlsTransaction() bool {
	if len(s.head) == 0 {
		return false
	}
	words := strings.Fields(strings.ToLower(strings.Join(s.head, " ")))
	switch words[0] {
	case "begin", "start", "commit", "end", "abort":
		return true
	case "rollback":
		return !slices.Contains(words, "to")
	}
	return words[0] == "prepare" && slices.Contains(words[:min(2, len(words))], "transaction")
}

func definedName(head []string) string {
	if !strings.EqualFold(head[0], "create") {
		return ""
	}
	for i, word := range head[:len(head)-1] {
		switch strings.ToLower(word) {
		case "create", "or", "replace", "recursive":
		case "function", "procedure", "view":
			if name := head[i+1:]; len(name) >= 3 && name[1] == "." {
				return strings.Join(name[:3], "")
			}
			return head[i+1]
		default:
			return ""
		}
	}
	return ""
}
