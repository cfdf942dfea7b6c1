package main

import (
	"fmt"
	"slices"
	"time"
)

var _ = register("first-load", firstLoad)

// firstLoad loads one hall and then many into empty databases, taking turns with the peer.
func firstLoad(b *bench) error {
	var perRecord []time.Duration
	for _, sites := range slices.Compact([]int{1, b.Sites}) {
		in, err := b.history(sites)
		if err != nil {
			return err
		}
		t, peak := timings{}, 0
		for i := range b.Runs {
			b.say("first load of %s, run %d", in, i+1)
			mb, err := loadBoth(b, in, t)
			if err != nil {
				return err
			}
			peak = max(peak, mb)
		}
		name, ours := fmt.Sprintf("First load, %s (%s)", hallDays(sites, b.Days), in), t.median("strata")
		if b.peer != "" {
			b.reportFaster(name, ours, `\copy and dbt build`, t.median("copy and build"), 2.2)
		}
		b.reportFaster(name, ours, `bare \copy as text`, t.median("bare"), 0)
		if peak > 0 {
			b.report("Peak memory of that load", fmt.Sprint(peak, " MB"), "under 200 MB", peak < 200)
		}
		perRecord = append(perRecord, ours/time.Duration(in.records))
		if err := in.remove(); err != nil {
			return err
		}
	}
	if len(perRecord) == 2 {
		b.reportSlower(fmt.Sprintf("First load per record, %d halls", b.Sites), perRecord[1], "1 hall", perRecord[0], 1.2)
	}
	return nil
}

func loadBoth(b *bench, in *input, t timings) (peakMB int, err error) {
	bare, err := b.bareCopy("entity text, site_id bigint, payload text", in.lines, "text")
	if err != nil {
		return 0, err
	}
	t.add("bare", bare)
	pair, err := loadPair(b, in, t)
	if err != nil {
		return 0, err
	}
	return pair.peakMB, b.drop(pair.ours, pair.peer)
}

// pair is Strata's database and, if there is a peer, the peer's, holding the same records.
type pair struct {
	ours, peer database
	peakMB     int
}

func loadPair(b *bench, in *input, t timings) (p pair, err error) {
	if p.ours, err = b.newWarehouse("feiqiu"); err != nil {
		return p, err
	}
	if err := b.settle(); err != nil {
		return p, err
	}
	u, err := b.loadStrata(p.ours, in)
	t.add("strata", u.wall)
	if p.peakMB = u.peakMB; err != nil || b.peer == "" {
		return p, err
	}
	if p.peer, err = b.newPeer(); err != nil {
		return p, err
	}
	if err := b.settle(p.ours); err != nil {
		return p, err
	}
	if err := b.loadPeer(p.peer, in, t); err != nil {
		return p, err
	}
	return p, b.compare(p.ours, p.peer, peerTablesAtFirst...)
}
