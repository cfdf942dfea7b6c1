package stage

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// checkShortRows refuses a row that ends before a column in which the table has a value for it. Some programs leave
// out a row's last cells if they are empty, but a damaged row looks the same, so it may not erase anything.
func (l *landing) checkShortRows(ctx context.Context, key []column) error {
	for _, c := range l.given {
		if l.leftOut[c.Name] == nil {
			continue
		}
		var row int
		err := l.tx.QueryRow(ctx, fmt.Sprintf(`
			select i."row in file" from pg_temp.incoming as i join %s as t on (%s) = (%s)
			where i."row in file" = any ($1) and num_nonnulls(t.%s) = 1 order by 1 limit 1`,
			l.table.name, list("t.", key), list("i.", key), pgx.Identifier{c.Name}.Sanitize()),
			l.leftOut[c.Name]).Scan(&row)
		if err == nil {
			return fmt.Errorf("row %d has fewer cells than the header, and would erase its stored %s: "+
				"complete the row, with empty cells for the values that are to go", row, c.Name)
		} else if !errors.Is(err, pgx.ErrNoRows) {
			return err
		}
	}
	return nil
}
