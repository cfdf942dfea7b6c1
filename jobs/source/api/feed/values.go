package feed

import (
	"bytes"
	"encoding/json"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// appendText adds a JSON value as ODS's fields column holds it: a string
// without its quotes, null as nothing, and anything else as written.
func appendText(dst, value []byte) []byte {
	switch {
	case len(value) == 0 || value[0] == 'n':
		return dst
	case value[0] != '"':
		return append(dst, value...)
	case bytes.IndexByte(value, '\\') < 0:
		return append(dst, value[1:len(value)-1]...)
	}
	dst, _ = jsontext.AppendUnquote(dst, value) // What it cannot decode becomes U+FFFD.
	return dst
}

// Text is a JSON value as plain text.
func Text(value []byte) string {
	var room [40]byte
	return string(appendText(room[:0], value))
}

// ID spells an id the one way: 7, 7.0 and " 7" are all 7. Only numbers and strings are ids.
func ID(value []byte) string {
	switch jsontext.Value(value).Kind() {
	case '"':
		return strings.TrimSpace(Text(value))
	case '0':
		if bytes.ContainsAny(value, ".eE") {
			if n, ok := new(big.Rat).SetString(string(value)); ok && n.IsInt() {
				return n.Num().String()
			}
		}
		return string(value)
	}
	return ""
}

// Escapes in turn: a backslash, a whole surrogate pair, and those that PostgreSQL refuses.
var escapes = regexp.MustCompile(`(?i)\\\\|\\ud[89ab]..\\ud[c-f]..|\\u0000|\\ud[89a-f]..`)

// repair replaces what PostgreSQL's text cannot hold with U+FFFD. It returns nil if all is well.
func repair(value []byte) []byte {
	suspect := bytes.IndexByte(value, '\\') >= 0 &&
		(bytes.Contains(value, []byte(`\u0000`)) || bytes.Contains(value, []byte(`\ud`)) ||
			bytes.Contains(value, []byte(`\uD`)))
	if !suspect && utf8.Valid(value) {
		return nil
	}
	mended := escapes.ReplaceAllFunc(bytes.ToValidUTF8(value, []byte("\ufffd")), func(escape []byte) []byte {
		if len(escape) == len(`\u0000`) {
			return []byte("\ufffd")
		}
		return escape
	})
	if bytes.Equal(mended, value) {
		return nil
	}
	return mended
}

// Storable returns JSON as PostgreSQL can hold it.
func Storable(value []byte) []byte {
	if mended := repair(value); mended != nil {
		return mended
	}
	return value
}

// firstRepair finds the first string of a record that needs repair, and returns its field and its spelling.
func firstRepair(record []byte) (field, value string) {
	decoder := NewDecoder(bytes.NewReader(record))
	for {
		if decoder.PeekKind() != '"' {
			if _, err := decoder.ReadToken(); err != nil {
				return "", ""
			}
		} else if text, _ := decoder.ReadValue(); repair(text) != nil {
			value = strings.ToValidUTF8(string(text), "\ufffd")
			return strings.ReplaceAll(decoder.StackPointer().LastToken(), "\x00", ""), value
		}
	}
}

// members returns an object's values by name, and nil for any other value.
func members(object []byte) (values map[string]json.RawMessage) {
	_ = json.Unmarshal(object, &values)
	return values
}

// Member returns the value of a name, whatever its letter case. The exact spelling comes first.
func Member(values map[string]json.RawMessage, name string) []byte {
	if value, ok := values[name]; ok {
		return value
	}
	for candidate, value := range values {
		if strings.EqualFold(candidate, name) {
			return value
		}
	}
	return nil
}

func memberNames(object []byte) []string { return slices.Sorted(maps.Keys(members(object))) }
