package console

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// rewording is a line of refusals.tsv or reports.tsv.
type rewording struct {
	pattern *regexp.Regexp
	// verbs are the key's placeholders. The value of a %w is reworded in its turn.
	verbs []string
	texts []string
}

// rewordings turn sentences that were made in English into the page's words. Longer keys come first, as they say more.
type rewordings func() []rewording

var (
	// placeholder is a verb of Go's, the bare % of PL/pgSQL, or one of narrowVerbs. Only those do not match any text.
	placeholder = regexp.MustCompile(`%[dqswtn]?`)
	narrowVerbs = map[string]string{"%t": `\d{4}-\d\d-\d\d(?: \d\d:\d\d)?`, "%n": `\d+`}

	refusals = readRewordings("*refusals.tsv")
	reports  = readRewordings("*reports.tsv")
)

// readRewordings puts off its work until a page needs it, or every command would pay for it.
func readRewordings(files string) rewordings {
	return sync.OnceValue(func() []rewording { return compileRewordings(files) })
}

func compileRewordings(files string) (all []rewording) {
	words := readWords(files)
	longerFirst := func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) }
	for _, key := range slices.SortedFunc(maps.Keys(words), longerFirst) {
		pattern := placeholder.ReplaceAllStringFunc(regexp.QuoteMeta(key), func(verb string) string {
			return "(" + cmp.Or(narrowVerbs[verb], ".*?") + ")"
		})
		if words[key][english] == "=" {
			words[key][english] = numbered(key)
		}
		verbs := placeholder.FindAllString(key, -1)
		all = append(all, rewording{regexp.MustCompile("^(?s)" + pattern + "$"), verbs, words[key]})
	}
	return all
}

// numbered writes a key's placeholders as its texts do.
func numbered(key string) string {
	count := 0
	return placeholder.ReplaceAllStringFunc(key, func(string) string {
		count++
		return fmt.Sprintf("${%d}", count)
	})
}

// reword gives a text in the page's words. One that is not listed stays as it is.
func (all rewordings) reword(l language, text string) (reworded string, isListed bool) {
	for _, r := range all() {
		values := r.pattern.FindStringSubmatch(text)
		if values == nil {
			continue
		}
		var pairs []string
		for i, value := range values[1:] {
			if r.verbs[i] == "%w" {
				value, _ = all.reword(l, value)
			}
			pairs = append(pairs, fmt.Sprintf("${%d}", i+1), value)
		}
		return strings.NewReplacer(pairs...).Replace(r.texts[l]), true
	}
	return text, false
}
