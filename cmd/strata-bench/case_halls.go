package main

import (
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/cmd/internal/sim/hall"
	"strata/sql/examples"
)

var _ = register("halls", manyHalls)

const (
	// A hall is small, so that what is timed is the cost of there being many.
	smallHallBills = 5
	fewHalls       = 10
	roundWorkers   = 3
	roundInterval  = 30 * time.Minute
)

// smallHallDays leaves the first hall a day of history before its new days.
func smallHallDays(b *bench) int { return b.Runs + 1 }

// chain is a warehouse of small halls. All are loaded up to loadedTo but the first, which lacks a day for each run.
type chain struct {
	db       database
	sites    []int64
	loadedTo time.Time
	first    *hall.Hall
}

func (c *chain) config(b *bench, now time.Time, sites ...int64) hall.Config {
	return hall.Config{Seed: b.Seed, Sites: sites, Start: c.loadedTo.AddDate(0, 0, -smallHallDays(b)), Now: now,
		BillsPerDay: smallHallBills}
}

// manyHalls takes many halls through their first load, a new day at one, a round over HTTP, the status and the console.
func manyHalls(b *bench) (err error) {
	few, _, err := loadChain(b, fewHalls)
	if err != nil {
		return err
	}
	many, load, err := loadChain(b, b.Halls)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.drop(few.db, many.db)) }()
	b.printRow(fmt.Sprintf("First load, %s of %d bills", hallDays(b.Halls, smallHallDays(b)), smallHallBills),
		load, "", "", "")
	if err := newDayAmong(b, few, many); err != nil {
		return err
	}
	for _, step := range []func(*bench, *chain) error{roundOverHTTP, statusOfChain, consoleOfChain} {
		if err := b.settle(many.db); err != nil {
			return err
		}
		if err := step(b, many); err != nil {
			return err
		}
	}
	return nil
}

// loadChain loads all entities of some halls from recordings with one command, and describes what that took.
func loadChain(b *bench, halls int) (c *chain, took string, err error) {
	b.say("recording %d halls", halls)
	c = &chain{loadedTo: time.Now().Add(-roundInterval)}
	recordings := b.path("recordings")
	for site := firstSite; site < firstSite+int64(halls); site++ {
		h := hall.New(c.config(b, c.loadedTo, site))
		if site == firstSite {
			h = hall.New(c.config(b, c.loadedTo.AddDate(0, 0, -b.Runs), site))
			c.first = h
		}
		if err := h.WriteRecordings(filepath.Join(recordings, fmt.Sprint(site)), site, h.Start(), h.Now()); err != nil {
			return nil, "", err
		}
		c.sites = append(c.sites, site)
	}
	if c.db, err = b.newWarehouse("feiqiu"); err != nil {
		return nil, "", err
	}
	addSites := fmt.Sprintf("select etl.add_site(%d + n, 'feiqiu') from generate_series(0, %d) as n;",
		firstSite, halls-1)
	if err := b.exec(c.db.url, addSites+examples.PayRules); err != nil {
		return nil, "", err
	}

	b.say("loading %d halls", halls)
	var u usage
	serverMB, err := b.observe(c.db, func() (err error) {
		u, err = b.replay(c.db, recordings)
		return err
	})
	return c, withMemory(u, serverMB), errors.Join(err, os.RemoveAll(recordings))
}

// newDayAmong brings the first hall of each chain up to date, a day at a time and in turns.
func newDayAmong(b *bench, few, many *chain) error {
	b.say("one new day at one hall")
	if err := b.settle(few.db, many.db); err != nil {
		return err
	}
	t, peak := timings{}, 0
	for range b.Runs {
		for _, c := range []*chain{few, many} {
			from := c.first.Now()
			c.first.Advance(24 * time.Hour)
			u, err := replayAll(b, c.db, c.first, from)
			if err != nil {
				return err
			}
			t.add(c.db.name, u.wall)
			peak = max(peak, u.peakMB)
		}
	}
	b.reportSlower(fmt.Sprintf("One new day at one of %d halls (peak: %d MB)", b.Halls, peak), t.median(many.db.name),
		fmt.Sprint("one of ", fewHalls), t.median(few.db.name), 1.5)
	return nil
}

// roundOverHTTP has several workers do what the shipped schedule asks for, half an hour after the load.
func roundOverHTTP(b *bench, c *chain) error {
	b.say("a round of %d halls over HTTP", len(c.sites))
	h := hall.New(c.config(b, time.Now(), c.sites...))
	for _, site := range c.sites {
		h.Takings(site) // simulates its past now, and not while it is timed
	}
	server := httptest.NewServer(h)
	defer server.Close()
	api := []string{"--api-rate", "0", "--api-base", server.URL, "--api-token", hall.DefaultToken}
	var u usage
	serverMB, err := b.observe(c.db, func() error {
		return b.withWorkers(c.db, roundWorkers, api, func(pids []int) error {
			return b.connect(c.db.url, func(conn *pgx.Conn) (err error) {
				if err := awaitWorkers(b, conn, len(pids)); err != nil {
					return err
				}
				if _, err := conn.Exec(b.ctx, startSchedules); err != nil {
					return err
				}
				u.wall, err = timeRequests(b, conn, fireSchedules)
				for _, pid := range pids {
					u.peakMB = max(u.peakMB, peakMB(pid))
				}
				return err
			})
		})
	})
	if err != nil {
		return err
	}
	var fresh, windows int
	err = b.scan(c.db.url, `
		select (select count(*) from etl.status where state = 'fresh'), count(*)
		from etl.runs join etl.requests using (request_id) where requested_by = 'schedule feiqiu'`, &fresh, &windows)
	if err == nil && fresh != len(c.sites) {
		err = fmt.Errorf("the round left %d of %d halls fresh", fresh, len(c.sites))
	}
	if err == nil {
		b.report(fmt.Sprintf("A half-hourly round over HTTP, %d halls, %d workers (%d windows)",
			len(c.sites), roundWorkers, windows),
			withMemory(u, serverMB), "within its half hour", u.wall < roundInterval)
	}
	return err
}

// awaitWorkers waits until so many workers hold the token.
func awaitWorkers(b *bench, conn *pgx.Conn, count int) error {
	for started := time.Now(); time.Since(started) < time.Minute; time.Sleep(100 * time.Millisecond) {
		var alive int
		err := conn.QueryRow(b.ctx,
			"select count(*) from etl.workers where is_alive and 'fetch_feiqiu' = any (queues)").Scan(&alive)
		if err != nil || alive >= count {
			return err
		}
	}
	return errors.New("the workers did not start")
}

func statusOfChain(b *bench, c *chain) error {
	t, peak := timings{}, 0
	serverMB, err := b.observe(c.db, func() error {
		for range b.Runs {
			u, err := b.strata(c.db, "status")
			if err != nil {
				return err
			}
			t.add("status", u.wall)
			peak = max(peak, u.peakMB)
		}
		return nil
	})
	if err == nil {
		b.report(fmt.Sprintf("`strata status`, %d halls", len(c.sites)),
			withMemory(usage{t.median("status"), peak}, serverMB), "under 1s", t.median("status") < time.Second)
	}
	return err
}

func consoleOfChain(b *bench, c *chain) error {
	return withConsole(b, c.db, func(base string, pid int) error {
		var t timings
		serverMB, err := b.observe(c.db, func() (err error) {
			t, err = timePages(b, base, consoleToken)
			return err
		})
		if err == nil {
			reportPages(b, fmt.Sprintf("Console, %d halls, slowest of %d pages (%s)",
				len(c.sites), len(t), memory(peakMB(pid), serverMB)), t)
		}
		return err
	})
}

func withMemory(u usage, serverMB int) string {
	return fmt.Sprintf("%s (%s)", duration(u.wall), memory(u.peakMB, serverMB))
}

func memory(programMB, serverMB int) string {
	return fmt.Sprintf("peak: %d MB in a `strata` process, %d MB in its server processes", programMB, serverMB)
}
