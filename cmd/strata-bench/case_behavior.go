package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"strata/cmd/internal/cli/report"
	"strata/cmd/internal/sim/shoppers"
)

var (
	_ = register("behavior", behavior)
	_ = register("behavior-growth", behaviorGrowth)
)

const lateEvents = 1000

// behaviorTables are those that the peer builds too, but for DWD, whose duplicates it drops.
var behaviorTables = []sameTable{
	{name: "dws.dws_user_daily", key: "dt user_id", columns: "pv_count cart_count fav_count buy_count session_count active_hours buy_item_count buy_category_count"},
	{name: "dws.dws_item_daily", key: "dt item_id", columns: "pv_count cart_count fav_count buy_count buyer_count"},
	{name: "dws.dws_funnel_daily", key: "dt funnel_step", columns: "user_count reached_count"},
	{name: "ads.ads_kpi_dashboard", key: "dt", columns: "dau pv_count cart_count fav_count buy_count buyer_count conversion_rate repurchase_rate top_category_id"},
	{name: "ads.ads_item_top", key: "dt item_rank", columns: "item_id buy_count"},
}

// importAsPeer imports a file and runs only the tasks whose tables the peer builds.
func (b *bench) importAsPeer(db database, file string) (usage, error) {
	tasks := []string{"DWD_USER_BEHAVIOR_DI"}
	for _, table := range behaviorTables {
		_, name, _ := strings.Cut(table.name, ".")
		tasks = append(tasks, strings.ToUpper(name))
	}
	return b.strata(db, "import", "behavior", file, "--tasks", strings.Join(tasks, ","))
}

func (b *bench) clickstream(config shoppers.Config) (string, error) {
	path := b.path("events")
	return path, shoppers.WriteFile(b.ctx, path, config)
}

// behavior loads a file of nine days and then a late one for the fifth of them, taking turns with the peer.
func behavior(b *bench) error {
	first, err := b.clickstream(shoppers.Config{Seed: b.Seed, Events: int64(b.Events)})
	if err != nil {
		return err
	}
	defer os.Remove(first)
	late, err := b.clickstream(shoppers.Config{Seed: b.Seed + 1, Events: lateEvents, Start: shoppers.DefaultStart.AddDate(0, 0, 4), Days: 1})
	if err != nil {
		return err
	}
	files, steps := []string{first, late}, []timings{{}, {}}
	for i := range b.Runs {
		b.say("%s, run %d", report.Count(int64(b.Events), "event"), i+1)
		bare, err := b.bareCopy("user_id bigint, item_id bigint, category_id bigint, behavior_type text, ts bigint", first, "csv")
		if err != nil {
			return err
		}
		steps[0].add("bare", bare)
		if err := b.importInTurn(files, steps); err != nil {
			return err
		}
	}

	name := report.Count(int64(b.Events), "event") + ", file to ADS"
	b.reportFaster(name, steps[0].median("strata"), `bare \copy`, steps[0].median("bare"), 0)
	if b.peer == "" {
		b.reportFaster(report.Count(lateEvents, "late event"), steps[1].median("strata"), "that first load", steps[0].median("strata"), 0)
		return nil
	}
	b.reportFaster(name, steps[0].median("strata"), `\copy and dbt build`, steps[0].median("peer"), 3.3)
	b.reportFaster(report.Count(lateEvents, "late event")+" on one day",
		steps[1].median("strata"), `\copy and dbt build`, steps[1].median("peer"), 20)
	return nil
}

// importInTurn gives each file to Strata and then to the peer, starting from empty databases.
func (b *bench) importInTurn(files []string, steps []timings) (err error) {
	var ours, peer database
	defer func() { err = errors.Join(err, b.drop(ours, peer)) }()
	if ours, err = b.newWarehouse("behavior"); err == nil && b.peer != "" {
		peer, err = b.newPeer()
	}
	for i := 0; i < len(files) && err == nil; i++ {
		if err := b.settle(ours, peer); err != nil {
			return err
		}
		u, err := b.importAsPeer(ours, files[i])
		if steps[i].add("strata", u.wall); err == nil && b.peer != "" {
			err = b.importIntoPeer(ours, peer, files[i], steps[i])
		}
		if err != nil {
			return err
		}
	}
	return err
}

func (b *bench) importIntoPeer(ours, peer database, file string, t timings) error {
	if err := b.settle(ours); err != nil {
		return err
	}
	copied, err := b.copyInto(peer, "raw.events (user_id, item_id, category_id, behavior_type, ts)", file, "csv")
	if err != nil {
		return err
	}
	built, _, err := b.dbtBuild(peer, "behavior")
	if err != nil {
		return err
	}
	t.add("peer", copied+built)
	return b.compare(ours, peer, behaviorTables...)
}

// behaviorGrowth runs every task on a file, and on one that has more events on the same nine days.
func behaviorGrowth(b *bench) error {
	var perEvent []time.Duration
	for _, events := range []int64{int64(b.Events), int64(b.Events * b.Sites)} {
		file, err := b.clickstream(shoppers.Config{Seed: b.Seed, Events: events})
		if err != nil {
			return err
		}
		t, peak := timings{}, 0
		for i := range b.Runs {
			b.say("%s through all tasks, run %d", report.Count(events, "event"), i+1)
			u, err := b.importFresh(file)
			if err != nil {
				return err
			}
			t.add("strata", u.wall)
			peak = max(peak, u.peakMB)
		}
		name := report.Count(events, "event") + ", all tasks"
		b.printRow(name, duration(t.median("strata")), "", "", "")
		if peak > 0 {
			b.report("Peak memory of that load", fmt.Sprint(peak, " MB"), "under 200 MB", peak < 200)
		}
		perEvent = append(perEvent, t.median("strata")/time.Duration(events))
		if err := os.Remove(file); err != nil {
			return err
		}
	}
	b.reportSlower(fmt.Sprintf("Time per event at %d times the size", b.Sites), perEvent[1], report.Count(int64(b.Events), "event"), perEvent[0], 1.3)
	return nil
}

func (b *bench) importFresh(file string) (usage, error) {
	db, err := b.newWarehouse("behavior")
	if err == nil {
		err = b.settle()
	}
	if err != nil {
		return usage{}, err
	}
	u, err := b.strata(db, "import", "behavior", file)
	return u, errors.Join(err, b.drop(db))
}
