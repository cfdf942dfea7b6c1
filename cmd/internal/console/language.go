package console

import (
	"fmt"
	"strings"
	"sync"

	tag "golang.org/x/text/language"
)

// language is a column of the word lists.
type language int

const (
	english language = iota
	chinese
)

var (
	matcher = tag.NewMatcher([]tag.Tag{tag.English, tag.SimplifiedChinese, tag.TraditionalChinese})

	// messages has each message in English and Chinese, and fields each column's heading in both, and then its format.
	// A pipeline keeps its own in files that start with its name. They are read at their first use.
	messages = sync.OnceValue(func() map[string][]string { return readWords("*messages.tsv") })
	fields   = sync.OnceValue(func() map[string][]string { return readWords("*fields.tsv") })
)

func readWords(pattern string) map[string][]string {
	words := map[string][]string{}
	for line := range strings.Lines(embedded(pattern)) {
		if cells := strings.Split(strings.TrimSpace(line), "\t"); len(cells) > 1 {
			words[cells[0]] = cells[1:]
		}
	}
	return words
}

func chooseLanguage(wishes ...string) language {
	_, index := tag.MatchStrings(matcher, wishes...)
	return min(language(index), chinese)
}

// Code is the language's tag.
func (l language) Code() string { return [...]string{"en", "zh-CN"}[l] }

// T translates a message. An unknown one fails the page, which is how the tests find it.
func (l language) T(key string, args ...any) (string, error) {
	if messages()[key] == nil {
		return "", fmt.Errorf("messages.tsv lacks %s", key)
	}
	return l.say(key, args...), nil
}

// Optional translates a message that need not exist.
func (l language) Optional(key string) string {
	if messages()[key] == nil {
		return ""
	}
	return l.say(key)
}

func (l language) say(key string, args ...any) string {
	return fmt.Sprintf(messages()[key][l], args...)
}
