package main

import (
	"fmt"
	"os"
	"time"

	"strata/cmd/internal/sim/hall"
)

var _ = register("growth", growth)

// growth times one new day through all tasks in a small warehouse, in one with a longer history and in one with more sites.
func growth(b *bench) error {
	small, err := newDayOfAll(b, 1, b.Days)
	if err != nil {
		return err
	}
	for _, size := range []struct{ sites, days int }{{1, b.Days * b.Sites}, {b.Sites, b.Days}} {
		large, err := newDayOfAll(b, size.sites, size.days)
		if err != nil {
			return err
		}
		b.reportSlower("One new day, all tasks, "+hallDays(size.sites, size.days), large, hallDays(1, b.Days), small, 1.5)
	}
	return nil
}

func newDayOfAll(b *bench, sites, days int) (time.Duration, error) {
	b.say("loading all entities of %s", hallDays(sites, days))
	db, err := b.newWarehouse("feiqiu")
	if err != nil {
		return 0, err
	}
	var h *hall.Hall
	for i := sites - 1; i >= 0; i-- { // ends with the first site, which gets the new days
		config := b.halls(firstSite+int64(i), days)
		config.MaxMembers = 4 * b.BillsPerDay // full within four months, so a longer history has the same members
		h = hall.New(config)
		if _, err := replayAll(b, db, h, h.Start()); err != nil {
			return 0, err
		}
	}
	if err := b.settle(db); err != nil {
		return 0, err
	}
	t := timings{}
	for range b.Runs {
		from := h.Now()
		h.Advance(24 * time.Hour)
		u, err := replayAll(b, db, h, from)
		if err != nil {
			return 0, err
		}
		t.add("strata", u.wall)
	}
	return t.median("strata"), b.drop(db)
}

// replayAll records all of a hall's entities from a time until its now, and times their load.
func replayAll(b *bench, db database, h *hall.Hall, from time.Time) (usage, error) {
	dir, site := b.path("recordings"), h.Sites()[0]
	if err := h.WriteRecordings(dir, site, from, h.Now()); err != nil {
		return usage{}, err
	}
	u, err := b.replay(db, dir, "--store-id", fmt.Sprint(site))
	if err != nil {
		return u, err
	}
	return u, os.RemoveAll(dir)
}
