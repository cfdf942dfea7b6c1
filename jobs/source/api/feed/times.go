package feed

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/shopspring/decimal"
)

// This file and meta.parse_time read times by one rule, which docs/reference/mappings.md states.
// TestGoAndSQLReadTimesAlike holds them together.

const firstYear, lastYear = 1900, 2099

var (
	noTimeText = regexp.MustCompile(`^(0?$|0001-01-01|0000-00-00)`)
	unixText   = regexp.MustCompile(`^-?(\d{9,19}(\.\d+)?|\d(\.\d+)?E\+?\d\d?)$`)
	// digitsText is a date and a time with no separator. As a Unix time it would lie in 1976, or after 2500.
	digitsText = regexp.MustCompile(`^((?:19|20)\d{6})(\d{4}(?:\d\d)?)$`)
	isoText    = regexp.MustCompile(`^(\d{4})` +
		`(?:[-/](\d\d?)[-/](\d\d?)|(\d\d)(\d\d)|-?W(\d\d)-?([1-7])|-?(\d{3}))` +
		`(?:[ T](\d\d?)(?::?(\d\d)(?::?(\d\d))?)?(?:[.,](\d+))?` +
		` ?(?:(Z|UTC|GMT)|([-+])(\d\d)(?::?(\d\d))?)?(?:\[[^]]+\])?)?$`)
)

// The groups of isoText.
const (
	isoYear = iota + 1
	isoMonth
	isoDay
	isoPlainMonth
	isoPlainDay
	isoWeek
	isoWeekday
	isoYearDay
	isoHour
	isoMinute
	isoSecond
	isoFraction
	isoUTC
	isoSign
	isoOffsetHours
	isoOffsetMinutes
)

// ParseTime reads a time, in zone unless it names its own. It is zero if the text is none, or not a time.
func ParseTime(text string, zone *time.Location) time.Time {
	at, _ := readTime(text, zone)
	return at
}

// readTime reads a time to the microsecond. A text that stands for no time, such as a blank, is zero and readable.
func readTime(text string, zone *time.Location) (at time.Time, isReadable bool) {
	if at, isReadable = readCommonTime(text, zone); isReadable {
		return at, true
	}
	text = strings.ToUpper(strings.Trim(text, " \t\r\n"))
	if noTimeText.MatchString(text) {
		return time.Time{}, true
	}
	text = digitsText.ReplaceAllString(text, "${1}T$2")
	if unixText.MatchString(text) {
		at, isReadable = readUnixTime(text)
	} else if parts := isoText.FindStringSubmatch(text); parts != nil {
		at, isReadable = isoParts(parts).moment(zone)
	}
	if !isReadable {
		return time.Time{}, false
	}
	return at.In(zone), true
}

// readCommonTime spares the spellings that most services use the regular expressions.
func readCommonTime(text string, zone *time.Location) (time.Time, bool) {
	const size = len(time.DateTime)
	switch {
	case len(text) == len("1772359200") && text[0] == '1':
		seconds, err := strconv.ParseInt(text, 10, 64)
		return time.Unix(seconds, 0).In(zone), err == nil
	case len(text) < size || !strings.HasPrefix(text, "20") || text[size-3] != ':':
		return time.Time{}, false
	case len(text) == size && (text[10] == ' ' || text[10] == 'T'):
		wall, err := time.Parse(time.RFC3339, text[:10]+"T"+text[11:]+"Z") // No other layout is parsed as quickly.
		return inZone(wall, zone), err == nil
	case text[len(text)-1] == 'Z':
		at, err := time.Parse(time.RFC3339, text)
		return at.Truncate(time.Microsecond).In(zone), err == nil
	}
	return time.Time{}, false
}

// readUnixTime tells seconds, milliseconds, microseconds and nanoseconds apart by their size.
func readUnixTime(text string) (time.Time, bool) {
	number, err := decimal.NewFromString(text)
	for digits := int32(0); err == nil && digits <= 9; digits += 3 {
		seconds := number.Shift(-digits)
		if size := seconds.Abs(); size.Cmp(decimal.New(1, 8)) >= 0 && size.Cmp(decimal.New(1, 10)) < 0 {
			at := time.UnixMicro(seconds.Shift(6).IntPart()).UTC()
			return at, firstYear <= at.Year() && at.Year() <= lastYear
		}
	}
	return time.Time{}, false
}

// isoParts is a match of isoText.
type isoParts []string

// number is that of the first of some groups that matched, or zero.
func (p isoParts) number(groups ...int) int {
	var text string
	for _, group := range groups {
		text = cmp.Or(text, p[group])
	}
	n, _ := strconv.Atoi(text)
	return n
}

func (p isoParts) moment(zone *time.Location) (time.Time, bool) {
	day, isDay := p.day()
	clock, isClock := p.clock()
	year, hours, minutes := p.number(isoYear), p.number(isoOffsetHours), p.number(isoOffsetMinutes)
	if !isDay || !isClock || year < firstYear || year > lastYear || hours > 15 || minutes > 59 {
		return time.Time{}, false
	}
	wall, offset := day.Add(clock), time.Duration(hours*60+minutes)*time.Minute
	switch {
	case p[isoSign] == "-":
		return wall.Add(offset), true
	case p[isoSign] == "+" || p[isoUTC] != "":
		return wall.Add(-offset), true
	}
	return inZone(wall, zone), true
}

func (p isoParts) day() (day time.Time, exists bool) {
	year := p.number(isoYear)
	switch {
	case p[isoWeek] != "":
		fourth := time.Date(year, time.January, 4, 0, 0, 0, 0, time.UTC) // It lies in the first week.
		day = fourth.AddDate(0, 0, 7*(p.number(isoWeek)-1)+p.number(isoWeekday)-cmp.Or(int(fourth.Weekday()), 7))
		weekYear, _ := day.ISOWeek()
		return day, weekYear == year
	case p[isoYearDay] != "":
		day = time.Date(year, time.January, p.number(isoYearDay), 0, 0, 0, 0, time.UTC)
		return day, day.Year() == year
	}
	month := time.Month(p.number(isoMonth, isoPlainMonth))
	day = time.Date(year, month, p.number(isoDay, isoPlainDay), 0, 0, 0, 0, time.UTC)
	return day, day.Month() == month
}

// clock is the time since midnight. It allows 24:00 and a leap second. A fraction is one of the last unit.
func (p isoParts) clock() (clock time.Duration, exists bool) {
	unit := time.Hour
	clock = time.Duration(p.number(isoHour)) * unit
	for _, group := range []int{isoMinute, isoSecond} {
		if p[group] != "" {
			unit /= 60
			clock += time.Duration(p.number(group)) * unit
		}
	}
	if p[isoFraction] != "" {
		fraction, _ := decimal.NewFromString("0." + p[isoFraction]) // The pattern lets only digits through.
		clock += time.Duration(fraction.Mul(decimal.NewFromInt(unit.Microseconds())).IntPart()) * time.Microsecond
	}
	return clock, clock <= 24*time.Hour && p.number(isoMinute) < 60 && p.number(isoSecond) <= 60
}

// inZone is the moment at which a zone's clock shows wall, which is given in UTC. Where the clock was changed, it
// chooses as PostgreSQL does: the later of two such moments, and for a skipped time the offset before the change.
func inZone(wall time.Time, zone *time.Location) time.Time {
	_, after := wall.Add(24 * time.Hour).In(zone).Zone()
	at := wall.Add(-time.Duration(after) * time.Second).In(zone)
	if _, offset := at.Zone(); offset == after {
		return at
	}
	_, before := wall.Add(-24 * time.Hour).In(zone).Zone()
	return wall.Add(-time.Duration(before) * time.Second).In(zone)
}

// WallClock is what the clock in t's zone shows, as a time in UTC: the form of a timestamp column.
func WallClock(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.Add(time.Duration(offset) * time.Second).UTC()
}
