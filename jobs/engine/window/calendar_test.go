package window_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
	"strata/sql/pg/pgtest"
)

// probes are moments near changes of the clocks, each with a start of the day and with what Go makes of them.
type probes struct {
	zones                 []string
	dayStarts             []time.Duration
	offsets               []int
	moments, starts, ends []time.Time
}

func (p *probes) add(zone *time.Location, dayStart time.Duration, moment time.Time) {
	day := window.Run{Zone: zone, DayStart: dayStart}.BusinessDay(moment)
	_, offset := moment.In(zone).Zone()
	p.zones, p.dayStarts = append(p.zones, zone.String()), append(p.dayStarts, dayStart)
	p.moments, p.offsets = append(p.moments, moment), append(p.offsets, offset)
	p.starts, p.ends = append(p.starts, day.Start), append(p.ends, day.End)
}

// addAround tries days that start at the edges and in the midst of the time that a change repeats or skips.
func (p *probes) addAround(change time.Time, random *rand.Rand) {
	_, before := change.Add(-time.Second).Zone()
	_, after := change.Zone()
	shift := time.Duration(max(before-after, after-before, 1)) * time.Second
	timeOfDay := func(offset int) time.Duration {
		wallClock := change.Add(time.Duration(offset) * time.Second)
		return wallClock.Sub(wallClock.Truncate(24 * time.Hour))
	}
	for _, dayStart := range []time.Duration{0, timeOfDay(before), timeOfDay(after), timeOfDay((before + after) / 2)} {
		distance := time.Duration(random.Int64N(int64(shift))).Truncate(time.Microsecond)
		p.add(change.Location(), dayStart, change.Add(distance))
		p.add(change.Location(), dayStart, change.Add(-distance-time.Microsecond))
	}
}

func TestAMomentLiesWithinItsBusinessDay(t *testing.T) {
	db := pgtest.Engine(t)
	rows, _ := db.Pool.Query(t.Context(), `
		select name from pg_timezone_names where name ~ '^[A-Z][a-z]+/[A-Za-z_/-]+$' order by name`)
	names, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		t.Fatal(err)
	}

	// The SQL has short cuts from 2020 on, so every change of those years is tried. Of the others: all that are longer
	// than an hour, and a sample.
	var p probes
	random := rand.New(rand.NewPCG(1, 1))
	for _, name := range names {
		zone, err := time.LoadLocation(name)
		if err != nil {
			continue // Only the server knows it.
		}
		for at := time.Date(1970, 1, 1, 0, 0, 0, 0, zone); ; {
			_, before := at.Zone()
			if _, at = at.ZoneBounds(); at.IsZero() || at.Year() > 2027 {
				break
			}
			if _, after := at.Zone(); at.Year() >= 2020 || max(before-after, after-before) > 3600 || random.IntN(20) == 0 {
				p.addAround(at, random)
			}
		}
	}

	var tried int
	var wrong []string
	err = db.Pool.QueryRow(t.Context(), `
		with probe (zone, day_start, moment, go_offset, go_starts, go_ends) as materialized (
			select * from unnest(
				$1::text[], $2::interval[]::time[], $3::timestamptz[], $4::int[], $5::timestamptz[], $6::timestamptz[]))
		select count(*), (array_agg(format('%s in %s from %s', moment, zone, day_start)) filter (where not (
			moment >= starts and moment < ends and (starts, ends) = (go_starts, go_ends)
			and starts at time zone zone >= day + day_start
			and (starts - interval '1 microsecond') at time zone zone < day + day_start)))[:5]
		from probe, etl.business_day(moment, zone, day_start) as day,
			etl.day_start(day, zone, day_start) as starts, etl.day_start(day + 1, zone, day_start) as ends
		-- Go and the server may have different editions of a zone.
		where zone not in (
			select zone from probe
			where extract(epoch from moment at time zone zone) - extract(epoch from moment) <> go_offset)`,
		p.zones, p.dayStarts, p.moments, p.offsets, p.starts, p.ends).Scan(&tried, &wrong)
	if err != nil || len(wrong) > 0 || tried < 10_000 {
		t.Errorf("of %d moments, these lie outside their day, or Go and SQL differ: %q, %v", tried, wrong, err)
	}
}
