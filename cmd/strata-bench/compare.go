package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
)

// sameTable names a table that Strata and the peer both build, with its key and the columns to compare.
type sameTable struct {
	name, key, columns string
	// tolerance is how far numbers may differ; zero means by less than a hundredth of a cent.
	tolerance float64
}

// compare fails at the first row on which two databases differ, or if a table is empty in both.
func (b *bench) compare(ours, peer database, tables ...sameTable) error {
	return b.connect(ours.url, func(left *pgx.Conn) error {
		return b.connect(peer.url, func(right *pgx.Conn) error {
			for _, t := range tables {
				if err := b.compareTable(left, right, t); err != nil {
					return fmt.Errorf("comparing %s with the peer's: %w", t.name, err)
				}
			}
			b.say("the peer's results are the same")
			return nil
		})
	})
}

func (b *bench) compareTable(left, right *pgx.Conn, t sameTable) error {
	columns := strings.Fields(t.key + " " + t.columns)
	sql := fmt.Sprintf("select array[coalesce(%s::text, 'NULL')] from %s order by %s",
		strings.Join(columns, "::text, 'NULL'), coalesce("), t.name, strings.Join(strings.Fields(t.key), ", "))
	ours, _ := left.Query(b.ctx, sql)
	defer ours.Close()
	theirs, _ := right.Query(b.ctx, sql)
	defer theirs.Close()
	next := func(rows pgx.Rows) (row []string, err error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		err = rows.Scan(&row)
		return row, err
	}
	for n := 0; ; n++ {
		our, ourErr := next(ours)
		their, theirErr := next(theirs)
		switch err := errors.Join(ourErr, theirErr); {
		case err != nil:
			return err
		case !slices.EqualFunc(our, their, t.same):
			return fmt.Errorf("the results differ\n  columns %v\n  Strata  %v\n  peer    %v", columns, our, their)
		case our == nil && n == 0:
			return errors.New("both are empty, which shows nothing: use a larger input")
		case our == nil:
			return nil
		}
	}
}

// same takes only decimals through a float, and so never an id.
func (t sameTable) same(a, b string) bool {
	x, errA := strconv.ParseFloat(a, 64)
	y, errB := strconv.ParseFloat(b, 64)
	return a == b || errA == nil && errB == nil && strings.ContainsAny(a+b, ".e") && math.Abs(x-y) <= cmp.Or(t.tolerance, 0.0001)
}
