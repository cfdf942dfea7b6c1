package land

import (
	"context"
	"slices"
)

// eraseAgain deletes or blanks what has just been stored about people who were erased. Records of which nothing
// stays then count as skipped.
func (l *landing) eraseAgain(ctx context.Context, written, differing *[]int32) error {
	if len(*written) == 0 {
		return nil
	}
	var keys []string
	err := l.tx.QueryRow(ctx, "select meta.erase_landed($1, $2, $3)", l.fetchID, l.firstSeq, l.keys(*written)).Scan(&keys)
	if err != nil {
		return err
	}
	isGone := map[int32]bool{}
	for _, key := range keys {
		position, _ := l.Find(key)
		isGone[int32(position)] = true
	}
	for _, positions := range []*[]int32{written, differing, &l.added, &l.changed} {
		*positions = slices.DeleteFunc(*positions, func(position int32) bool { return isGone[position] })
	}
	return nil
}
