package land

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// verify reads back the rows whose hash says that they are unchanged, and has
// the damaged ones written again.
func (l *landing) verify(ctx context.Context) error {
	var (
		key     string
		at      time.Time
		deleted bool
		fields  []*string
		payload []byte
	)
	l.damaged = map[int32]time.Time{}
	rows, _ := l.tx.Query(ctx, "select record_key, observed_at, is_delete, fields, payload from meta.stored_versions($1, $2)",
		l.fetchID, l.keys(l.unchanged()))
	_, err := pgx.ForEachRow(rows, []any{&key, &at, &deleted, &fields, &payload}, func() error {
		if i, _ := l.Find(key); !l.Intact(i, deleted, fields, payload) {
			l.damaged[int32(i)], l.changed = at, append(l.changed, int32(i))
		}
		return nil
	})
	return err
}
