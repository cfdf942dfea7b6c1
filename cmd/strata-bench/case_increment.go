package main

import (
	"fmt"
	"strings"
	"time"

	"strata/cmd/internal/sim/hall"
)

var _ = register("increment", increment)

// increment loads many halls once, and then times runs with nothing to do and runs that bring one new day.
func increment(b *bench) error {
	in, err := b.history(b.Sites)
	if err != nil {
		return err
	}
	p, err := loadPair(b, in, timings{})
	if err != nil {
		return err
	}
	if err := in.remove(); err != nil {
		return err
	}
	if err := b.settle(p.ours, p.peer); err != nil {
		return err
	}
	if err := nothingChanged(b, p); err != nil {
		return err
	}
	if err := newDay(b, p); err != nil {
		return err
	}
	return b.drop(p.ours, p.peer)
}

func nothingChanged(b *bench, p pair) error {
	t := timings{}
	for range b.Runs {
		u, err := b.strata(p.ours, "run", "--tasks", strings.Join(peerTransforms, ","))
		if err != nil {
			return err
		}
		t.add("strata", u.wall)
		if b.peer != "" {
			built, executed, err := b.dbtBuild(p.peer, "feiqiu")
			if err != nil {
				return err
			}
			t.add("build", built)
			t.add("execution", executed)
		}
	}
	b.reportAgainstBuild("Nothing changed, "+hallDays(b.Sites, b.Days), t, 50)
	return nil
}

// newDay counts the landing of the day for Strata, and leaves the \copy out for the peer.
func newDay(b *bench, p pair) error {
	h, t := hall.New(b.halls(firstSite, b.Days)), timings{}
	for range b.Runs {
		from, in := h.Now(), b.newInput()
		h.Advance(24 * time.Hour)
		if err := in.add(h, from, h.Now()); err != nil {
			return err
		}
		u, err := b.loadStrata(p.ours, in, "--store-id", fmt.Sprint(firstSite))
		if err != nil {
			return err
		}
		t.add("strata", u.wall)
		if b.peer != "" {
			if err := b.loadPeer(p.peer, in, t); err != nil {
				return err
			}
		}
	}
	if b.peer != "" {
		if err := b.compare(p.ours, p.peer, peerTables...); err != nil {
			return err
		}
	}
	b.reportAgainstBuild("One new day at one hall, "+hallDays(b.Sites, b.Days), t, 30)
	return nil
}

// reportAgainstBuild prints the timings named strata, build and execution.
func (b *bench) reportAgainstBuild(name string, t timings, target float64) {
	if b.peer == "" {
		b.printRow(name, duration(t.median("strata")), "", "", "needs dbt on PATH")
		return
	}
	b.reportFaster(name, t.median("strata"), "dbt build", t.median("build"), target)
	b.reportFaster(name, t.median("strata"), "dbt's execution alone", t.median("execution"), 0)
}
