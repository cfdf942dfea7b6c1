package land

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
)

// keepKeysApart compares the keys of the changed records with the stored ones, as the source spelt them, so that " a"
// does not pass for an edit of "a". A whole list has shown that the stored record is gone, if it had another spelling.
func (l *landing) keepKeysApart(ctx context.Context) error {
	if len(l.changed) == 0 || !l.HasTextKeys() || l.Exhaustive && l.Window == nil {
		return nil
	}
	var (
		key    string
		stored []byte
	)
	rows, _ := l.tx.Query(ctx, "select record_key, payload from meta.stored_versions($1, $2) where not is_delete",
		l.fetchID, l.keys(l.changed))
	_, err := pgx.ForEachRow(rows, []any{&key, &stored}, func() error {
		if len(stored) == 0 { // A damaged row.
			return nil
		}
		i, _ := l.Find(key)
		return l.MeetStored(i, stored)
	})
	l.changed = slices.DeleteFunc(l.changed, func(i int32) bool { return l.Records[i].SetAside })
	return err
}
