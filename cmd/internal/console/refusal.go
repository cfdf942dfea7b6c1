package console

import (
	"errors"
	"fmt"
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
	switch code := pgerror.Code(err); {
	case strings.HasPrefix(code, "22") || code == "55000":
		return refusal{err}
	case strings.HasPrefix(code, "40") || code == "55P03": // a deadlock, or a lock that was not to be had
		return errBusy
	default:
		return err
	}
}

// reasons lists what was wrong, one line for each bad cell of a file.
func (l language) reasons(refused refusal) (lines []string) {
	if cells, ok := errors.AsType[sheet.BadCells](refused.error); ok {
		for _, cell := range cells {
			place := strings.TrimSpace(cell.Cell + " " + strings.Join(strings.Fields(cell.Column), " "))
			problem, _ := refusals.reword(l, cell.Problem)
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
	if reworded, isListed := refusals.reword(l, message); isListed {
		return []string{reworded}
	}
	return strings.Split(pgerror.Describe(refused.error), "\n")
}
