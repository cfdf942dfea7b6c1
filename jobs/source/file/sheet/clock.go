package sheet

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
	"time"
)

const dayLength = 24 * time.Hour

var (
	timeOfDay = regexp.MustCompile(`(?i)^\d{1,2}(:\d\d(:\d\d(\.\d+)?)? ?([AP]M)?| ?[AP]M)$|^(\d\d){2,3}$`)

	errNoUnit = errors.New("is a number that could be days, hours or seconds: write it as text, such as 26:30:00")
)

// Clock reads a time of day, as PostgreSQL spells it. PostgreSQL would drop a date or an offset beside it.
func (c Cell) Clock() (string, error) {
	if _, ok := c.stored(); ok {
		return c.Duration()
	} else if text := c.plain(); timeOfDay.MatchString(text) {
		return text, nil
	}
	return "", errors.New("is not a time of day alone: write it as 18:30")
}

// Duration reads a length of time, as PostgreSQL spells it. A workbook keeps that as a number of days.
func (c Cell) Duration() (string, error) {
	days, ok := c.stored()
	if !ok {
		text, err := c.AsText()
		if plainNumber.MatchString(text) && text != "0" {
			return "", errNoUnit
		}
		return text, err
	}
	isPartOfDay := days >= 0 && days < 1
	if shape := c.format().shape; shape != clock && shape != elapsed && !isPartOfDay || math.Abs(days) > lastSerial {
		return "", errNoUnit
	}
	whole, fraction := math.Modf(math.Abs(days))
	rest := time.Duration(fraction * float64(dayLength)).Round(time.Millisecond)
	text := fmt.Sprintf("%02d:%s", int(whole)*24+int(rest.Hours()), time.Time{}.Add(rest).Format("04:05.999"))
	if days < 0 && strings.Trim(text, "0:") != "" {
		text = "-" + text
	}
	return text, nil
}

// Occurrences counts how often the clocks of a zone show a wall clock's time, given as UTC:
// never in the hour that they skip, and twice in the hour that they repeat.
func Occurrences(wall time.Time, zone *time.Location) (count int) {
	offsetAt := func(moment time.Time) time.Duration {
		_, seconds := moment.In(zone).Zone()
		return time.Duration(seconds) * time.Second
	}
	before, after := offsetAt(wall.Add(-dayLength)), offsetAt(wall.Add(dayLength))
	if before == after {
		return 1
	}
	for _, offset := range []time.Duration{before, after} {
		if offsetAt(wall.Add(-offset)) == offset {
			count++
		}
	}
	return count
}
