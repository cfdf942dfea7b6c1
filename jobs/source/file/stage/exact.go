package stage

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"strata/jobs/source/file/sheet"
)

// PostgreSQL rounds a value to fit a column such as numeric(10, 2) or timestamp(0), and says nothing. So incoming gets
// each such value twice, once in a type that holds it whole, and the two are compared.

func (l *landing) mustBeExact(c column) bool { return c.ExactType != "" && !l.Round }

func exactName(i int) string { return fmt.Sprintf(`"exact value %d"`, i) }

// exactColumns continues the select list that makes incoming.
func (l *landing) exactColumns() string {
	var list strings.Builder
	for i, c := range l.given {
		if l.mustBeExact(c) {
			fmt.Fprintf(&list, ", null::%s as %s", c.ExactType, exactName(i))
		}
	}
	return list.String()
}

// checkExact lists the cells that their columns have changed.
func (l *landing) checkExact(ctx context.Context, file *sheet.Table) error {
	var bad sheet.BadCells
	for i, c := range l.given {
		if !l.mustBeExact(c) {
			continue
		}
		var row int
		var exact, fitted string
		rows, _ := l.tx.Query(ctx, fmt.Sprintf(`
			select "row in file", %[1]s::text, %[2]s::text from pg_temp.incoming
			where %[2]s::%[3]s <> %[1]s order by 1 limit $1`,
			exactName(i), pgx.Identifier{c.Name}.Sanitize(), c.ExactType), mostBadCells)
		_, err := pgx.ForEachRow(rows, []any{&row, &exact, &fitted}, func() error {
			problem := fmt.Errorf("does not fit its column, and would become %s: %s", fitted, roundAdvice)
			bad = append(bad, file.Bad(row, l.positions[i], exact, problem))
			return nil
		})
		if err != nil {
			return err
		}
	}
	if len(bad) == 0 {
		return nil
	}
	slices.SortStableFunc(bad, func(a, b sheet.BadCell) int { return a.Row - b.Row })
	return bad[:min(len(bad), mostBadCells)]
}
