package sheet

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var negativeNumber = regexp.MustCompile(`^-\d+(\.\d+)?(e[-+]\d+)?$`)

// Defuse puts an apostrophe before text that a spreadsheet would take for a formula, if it opened it as CSV.
// [Cell.AsText] takes that off again, so text that has such apostrophes already gets one more.
func Defuse(text string) string {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(strings.TrimLeft(text, "'"), unicode.IsSpace))
	if strings.ContainsRune("=+-@＝＋－＠", first) && !negativeNumber.MatchString(text) {
		return "'" + text
	}
	return text
}

// undefuse undoes [Defuse].
func undefuse(text string) string {
	if inner, ok := strings.CutPrefix(text, "'"); ok && Defuse(inner) == text {
		return inner
	}
	return text
}
