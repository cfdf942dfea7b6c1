package window

import "time"

// BusinessDay returns the business day that holds a moment, as etl.business_day and etl.day_start have it.
func (r Run) BusinessDay(moment time.Time) Span {
	_, offset := moment.In(r.Zone).Zone()
	year, month, day := moment.UTC().Add(time.Duration(offset)*time.Second - r.DayStart).Date()
	start := func(day int) time.Time {
		return firstMoment(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Add(r.DayStart), r.Zone)
	}
	if !moment.Before(start(day + 1)) { // The next day had begun when the clocks were put back.
		day++
	}
	return Span{Start: start(day), End: start(day + 1)}
}

// firstMoment is etl.first_moment for a wall clock's time, given as if it were UTC.
// [time.Date] does not say which moment it takes for a time that is repeated or skipped.
func firstMoment(wallClock time.Time, zone *time.Location) time.Time {
	from := wallClock.Add(-24 * time.Hour).In(zone)
	for {
		_, offset := from.Zone()
		_, until := from.ZoneBounds()
		moment := wallClock.Add(-time.Duration(offset) * time.Second).In(zone)
		switch {
		case moment.Before(from): // The clocks jumped over it.
			return from
		// On the last day of a leap year, ZoneBounds may give an end that has passed.
		case until.IsZero() || !until.After(from) || moment.Before(until):
			return moment
		}
		from = until
	}
}
