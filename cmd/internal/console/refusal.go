package console

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"strata/jobs/source/file/sheet"
	"strata/sql/pg/pgerror"
)

// refusal is an action's error that the visitor can mend. The database and the file readers word theirs in English and
// for the command line, so refusals.tsv rewords each for the page.
type refusal struct{ error }

// asRefusal marks an error in which the database turns down a value, or an action in the present state.
func asRefusal(err error) error {
	if code := pgerror.Code(err); strings.HasPrefix(code, "22") || code == "55000" {
		return refusal{err}
	}
	return err
}

// rewording is a line of refusals.tsv.
type rewording struct {
	pattern *regexp.Regexp
	// verbs are the key's placeholders. The value of a %w is an error in its turn.
	verbs []string
	texts []string
}

var (
	// placeholder is a verb of Go's, or the bare % of PL/pgSQL.
	placeholder = regexp.MustCompile(`%[dqsw]?`)
	rewordings  = readRewordings()
)

// readRewordings puts longer keys first, as they say more.
func readRewordings() (all []rewording) {
	words := readWords("*refusals.tsv")
	longerFirst := func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) }
	for _, key := range slices.SortedFunc(maps.Keys(words), longerFirst) {
		pattern := "^(?s)" + placeholder.ReplaceAllString(regexp.QuoteMeta(key), "(.*?)") + "$"
		all = append(all, rewording{regexp.MustCompile(pattern), placeholder.FindAllString(key, -1), words[key]})
	}
	return all
}

// reword gives an error's text in the page's words. One that is not listed stays as it is.
func (l language) reword(text string) (reworded string, isListed bool) {
	for _, r := range rewordings {
		values := r.pattern.FindStringSubmatch(text)
		if values == nil {
			continue
		}
		var pairs []string
		for i, value := range values[1:] {
			if r.verbs[i] == "%w" {
				value, _ = l.reword(value)
			}
			pairs = append(pairs, fmt.Sprintf("${%d}", i+1), value)
		}
		return strings.NewReplacer(pairs...).Replace(r.texts[l]), true
	}
	return text, false
}

// reasons lists what was wrong, one line for each bad cell of a file.
func (l language) reasons(refused refusal) (lines []string) {
	if cells, ok := errors.AsType[sheet.BadCells](refused.error); ok {
		for _, cell := range cells {
			place := strings.TrimSpace(cell.Cell + " " + strings.Join(strings.Fields(cell.Column), " "))
			problem, _ := l.reword(cell.Problem)
			if strings.TrimSpace(cell.Value) != "" {
				problem = fmt.Sprintf("“%.80s” %s", cell.Value, problem)
			}
			lines = append(lines, l.say("error.cell", cell.Row, place, problem))
		}
		return lines
	}
	message := refused.Error()
	if pgErr, ok := errors.AsType[*pgconn.PgError](refused.error); ok {
		message = pgErr.Message
	}
	if reworded, isListed := l.reword(message); isListed {
		return []string{reworded}
	}
	return strings.Split(pgerror.Describe(refused.error), "\n")
}
