package land

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/source/api/feed"
)

// findDamage reads back the rows whose hash says that they are unchanged, and has
// the damaged ones written again.
func (l *landing) findDamage(ctx context.Context) error {
	var (
		key    string
		at     time.Time
		stored feed.Stored
	)
	l.damaged = map[int32]time.Time{}
	rows, _ := l.tx.Query(ctx,
		"select record_key, observed_at, is_delete, record_time, fields, payload from meta.stored_versions($1, $2)",
		l.fetchID, l.keys(l.unchanged()))
	columns := []any{&key, &at, &stored.Deleted, &stored.Time, &stored.Fields, &stored.Payload}
	_, err := pgx.ForEachRow(rows, columns, func() error {
		if i, _ := l.Find(key); !l.Intact(i, stored) {
			l.damaged[int32(i)], l.changed = at, append(l.changed, int32(i))
		}
		return nil
	})
	return err
}

// report records the differences that a verifying landing has just mended.
func (l *landing) report(ctx context.Context, differing []int32) (err error) {
	if l.verifies && len(differing)+len(l.missing) > 0 {
		_, err = l.tx.Exec(ctx, "select meta.report_ods_differences($1, $2, $3)",
			l.fetchID, l.firstSeq, append(l.keys(differing), l.missing...))
	}
	return err
}
