package main

import (
	"errors"
	"fmt"
	"time"

	"strata/cmd/internal/sim/hall"
)

var _ = register("refetch", refetch)

// refetch loads one hall, and then a recording of the same records that was made a minute later.
func refetch(b *bench) error {
	h, first, later := hall.New(b.halls(firstSite, b.Days)), b.newInput(), b.newInput()
	for _, in := range []*input{first, later} {
		if err := in.add(h, h.Start(), historyEnd); err != nil {
			return err
		}
		h.Advance(time.Minute) // the hall is shut at 08:00
	}
	t := timings{}
	for range b.Runs {
		db, err := b.newWarehouse("feiqiu")
		if err != nil {
			return err
		}
		for _, in := range []*input{first, later} {
			if err := b.settle(db); err != nil {
				return err
			}
			u, err := b.loadStrata(db, in)
			if err != nil {
				return err
			}
			t.add(in.recordings, u.wall)
		}
		if err := b.drop(db); err != nil {
			return err
		}
	}
	b.reportFaster(fmt.Sprintf("Unchanged records again (%s)", later), t.median(later.recordings), "their first load", t.median(first.recordings), 5)
	return errors.Join(first.remove(), later.remove())
}
