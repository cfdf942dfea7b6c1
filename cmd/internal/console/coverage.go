package console

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// lateAfter is the age from which a page's data is marked as old.
const lateAfter = 24 * time.Hour

// coverage is how far a business page's data can be trusted.
type coverage struct {
	// Through is the moment up to which data has arrived, and Age how long ago that was, both in words.
	Through, Age       string
	IsLate, IsUpdating bool
	// Missing are the days of the period that are over, and whose data is not all there.
	Missing days
	// Before is the period that figures are compared with. IsTrimmed says that some days are left out of both.
	Before    period
	IsTrimmed bool
}

// days is a set of days, in order.
type days []period

func (d days) has(day time.Time) bool {
	return slices.ContainsFunc(d, func(p period) bool { return p.has(day) })
}

// with adds a day after all the others.
func (d days) with(day time.Time) days {
	if last := len(d) - 1; last >= 0 && d[last].to.AddDate(0, 0, 1).Equal(day) {
		d[last].to = day
		return d
	}
	return append(d, period{day, day})
}

// within lists the days of a period that pass a test.
func within(p period, passes func(time.Time) bool) (found days) {
	for offset := range p.length() {
		if passes(p.day(offset)) {
			found = found.with(p.day(offset))
		}
	}
	return found
}

func (d days) count() (count int) {
	for _, p := range d {
		count += p.length()
	}
	return count
}

func (d days) String() string {
	var texts []string
	for _, p := range d {
		texts = append(texts, p.String())
	}
	return strings.Join(texts, ", ")
}

// multirange is how PostgreSQL reads the days.
func (d days) multirange() string {
	var texts []string
	for _, p := range d {
		from, to := p.ends()
		texts = append(texts, "["+from+","+to+"]")
	}
	return "{" + strings.Join(texts, ",") + "}"
}

var printedRange = regexp.MustCompile(`\[([\d-]+),([\d-]+)\)`)

func parseDays(multirange string) (d days) {
	for _, ends := range printedRange.FindAllStringSubmatch(multirange, -1) {
		if p, ok := parsePeriod(ends[1] + "_" + ends[2]); ok {
			d = append(d, period{p.from, p.to.AddDate(0, 0, -1)})
		}
	}
	return d
}

// comparable pairs the days of two periods, first with first, and drops the pairs in which a day is not complete.
// Only if none is dropped do the spare days of a longer month count.
func (d days) comparable(now, before period) (ofNow, ofBefore days) {
	if within(now, d.has).count() == now.length() && within(before, d.has).count() == before.length() {
		return days{now}, days{before}
	}
	for offset := range min(now.length(), before.length()) {
		if d.has(now.day(offset)) && d.has(before.day(offset)) {
			ofNow, ofBefore = ofNow.with(now.day(offset)), ofBefore.with(before.day(offset))
		}
	}
	return ofNow, ofBefore
}

// readCoverage tells SQL which days are complete, and which to compare: compared with compared_before.
func (v *visit) readCoverage() error {
	if v.Page.coverage == nil || v.IsEmpty {
		return nil
	}
	found, err := v.read(*v.Page.coverage)
	if err != nil || len(found.rows) == 0 {
		return err
	}
	r := found.rows[0]
	complete := parseDays(r["complete_days"])
	seconds, _ := strconv.ParseFloat(r["age"], 64)
	c := &coverage{
		Through: v.write("time", r["data_through"], r), Age: v.write("ago", r["age"], r),
		IsLate: seconds > lateAfter.Seconds(), IsUpdating: r["is_updating"] == "t", Before: v.Period.before(v.today()),
	}

	shown := v.Period
	if !v.Page.hasPeriod() && len(complete) > 0 {
		shown = period{complete[0].from, complete[len(complete)-1].to} // The page draws on all days.
	}
	if v.Page.hasPeriod() || len(complete) > 0 {
		c.Missing = within(shown, func(day time.Time) bool { return day.Before(v.today()) && !complete.has(day) })
	}

	compared, before := complete.comparable(v.Period, c.Before)
	c.IsTrimmed = compared.count() < v.Period.length()
	// A few days would pass for the trend of the whole.
	if past := within(v.Period, v.today().After); 2*compared.count() < past.count() {
		compared, before = nil, nil
	}
	v.Coverage = c
	v.args["complete"] = complete.multirange()
	v.args["compared"], v.args["compared_before"] = compared.multirange(), before.multirange()
	return nil
}
