// Package shoppers invents a shop's clickstream, in the layout of Alibaba's UserBehavior data set.
package shoppers

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"time"
)

// Config describes a file. The same Config gives the same bytes.
type Config struct {
	Seed   uint64
	Events int64
	// Start is the beginning of the first day. Default: 25 November 2017 in China.
	Start time.Time
	// Days defaults to 9.
	Days int
}

// DefaultStart is the first day of the real data set.
var DefaultStart = time.Date(2017, 11, 25, 0, 0, 0, 0, time.FixedZone("China", 8*3600))

const secondsPerDay = 86400

// hourWeights is how busy each hour is: quiet at dawn, with a peak in the evening.
var hourWeights = []float64{35, 16, 8, 5, 5, 6, 12, 25, 34, 40, 48, 47, 47, 52, 52, 53, 51, 46, 48, 60, 73, 84, 82, 62}

type event struct {
	item, ts int64
	behavior string
}

type generator struct {
	Config
	*rand.Rand
	items       int64
	hours, days []float64 // cumulative weights
}

// WriteFile writes a new file, and leaves none if it fails.
func WriteFile(ctx context.Context, path string, config Config) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666) //nolint:gosec // the caller chose the file, whose data is invented
	if err != nil {
		return err
	}
	if err := errors.Join(Write(ctx, file, config), file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// Write writes the events as CSV with no header, one user after another, in constant memory.
func Write(ctx context.Context, w io.Writer, config Config) error {
	g := newGenerator(config)
	out := bufio.NewWriterSize(w, 1<<16)
	var events []event
	var line []byte
	for n, left := int64(1), g.Events; left > 0; n++ {
		events = g.visitor(events[:0])
		events = events[:min(int64(len(events)), left)]
		left -= int64(len(events))
		user := scatter(n)
		for _, e := range events {
			line = line[:0]
			for _, id := range []int64{user, scatter(e.item), scatter(category(e.item))} {
				line = append(strconv.AppendInt(line, id, 10), ',')
			}
			line = append(strconv.AppendInt(append(append(line, e.behavior...), ','), e.ts, 10), '\n')
			if _, err := out.Write(line); err != nil {
				return err
			}
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return out.Flush()
}

func newGenerator(config Config) *generator {
	config.Days = cmp.Or(config.Days, 9)
	if config.Start.IsZero() {
		config.Start = DefaultStart
	}
	g := &generator{
		Config: config,
		Rand:   rand.New(rand.NewPCG(config.Seed, 0)), //nolint:gosec // repeatable on purpose
		items:  min(max(config.Events/2, 1000), 4_000_000),
		hours:  accumulate(hourWeights),
	}
	days := make([]float64, config.Days)
	for i := range days {
		days[i] = 1 + 0.1*g.Float64()
		if weekday := config.Start.AddDate(0, 0, i).Weekday(); weekday == time.Saturday || weekday == time.Sunday {
			days[i] *= 1.1
		}
	}
	days[max(0, len(days)-2)] *= 1.35 // a sale
	g.days = accumulate(days)
	return g
}

// visitor appends one user's events in time order: about 11 a day, and far more for a few users.
func (g *generator) visitor(events []event) []event {
	sessions := 1 + int(g.ExpFloat64()*1.9*float64(g.Days))
	taste, eagerness := g.item(), 0.2+1.6*g.Float64()
	for range sessions {
		ts := g.Start.Unix() + g.pick(g.days)*secondsPerDay + g.pick(g.hours)*3600 + g.Int64N(3600)
		events = g.session(events, ts, taste, eagerness)
	}
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.ts, b.ts) })
	return events
}

// session appends a run of page views, some of which lead on to the cart, the favourites or a buy.
func (g *generator) session(events []event, ts, taste int64, eagerness float64) []event {
	end := g.Start.Unix() + int64(g.Days)*secondsPerDay
	add := func(item int64, behavior string, chance float64) bool {
		if ts >= end || g.Float64() >= chance {
			return false
		}
		events = append(events, event{item, ts, behavior})
		// As in real files, 1 line in 2,000 is repeated, and 1 in 2,000 has a clock that was never set.
		if flaw := g.IntN(2000); flaw == 0 {
			events = append(events, event{item, ts, behavior})
		} else if flaw == 1 {
			events[len(events)-1].ts = g.Int64N(secondsPerDay)
		}
		ts += int64(g.ExpFloat64() * 75)
		return true
	}
	item := g.item()
	for range 1 + int(g.ExpFloat64()*5.2) {
		switch turn := g.Float64(); {
		case turn < 0.1:
			item = g.alike(taste)
		case turn < 0.4:
			item = g.item()
		case turn < 0.85:
			item = g.alike(item)
		}
		add(item, "pv", 1)
		chance := 0.01
		if add(item, "cart", 0.062) || add(item, "fav", 0.034) {
			chance = 0.14
		}
		add(item, "buy", chance*eagerness)
	}
	return events
}

// item draws an item by its rank. A few are very popular, and most are seen once a day or less.
func (g *generator) item() int64 {
	return 1 + int64(float64(g.items)*math.Pow(g.Float64(), 3.5))
}

// alike draws another item of the same category.
func (g *generator) alike(item int64) int64 { return g.item()/categories*categories + item%categories }

const categories = 997

func category(item int64) int64 { return item % categories }

// scatter turns a rank into an id that tells nothing of it. No two ranks below the prime share an id.
func scatter(rank int64) int64 {
	const prime = 9_999_991
	return rank/prime*prime + rank%prime*7_368_787%prime + 1
}

func (g *generator) pick(cumulative []float64) int64 {
	i, _ := slices.BinarySearch(cumulative, g.Float64()*cumulative[len(cumulative)-1])
	return int64(i)
}

func accumulate(weights []float64) []float64 {
	sums := slices.Clone(weights)
	for i := 1; i < len(sums); i++ {
		sums[i] += sums[i-1]
	}
	return sums
}
