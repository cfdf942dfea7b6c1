package console

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

const (
	monthLayout = "2006-01"
	usualDays   = 30
	// periodKept is how long a chosen period follows the visitor: a working day, so that the next one starts afresh.
	periodKept = 8 * time.Hour
)

// period is a run of business days, with both ends included. A day is its midnight in UTC.
type period struct{ from, to time.Time }

func monthOf(day time.Time) period {
	first := day.AddDate(0, 0, 1-day.Day())
	return period{first, first.AddDate(0, 1, -1)}
}

func daysUpTo(last time.Time, count int) period { return period{last.AddDate(0, 0, 1-count), last} }

func (p period) length() int { return int((p.to.Unix()-p.from.Unix())/(24*60*60)) + 1 }

func (p period) day(offset int) time.Time { return p.from.AddDate(0, 0, offset) }

func (p period) has(day time.Time) bool { return !day.Before(p.from) && !day.After(p.to) }

func (p period) ends() (from, to string) {
	return p.from.Format(time.DateOnly), p.to.Format(time.DateOnly)
}

// String names a day, a whole month, or else both ends.
func (p period) String() string {
	switch from, to := p.ends(); {
	case from == to:
		return from
	case p == monthOf(p.to):
		return p.to.Format(monthLayout)
	default:
		return from + " – " + to
	}
}

// before is what a period is compared with. Whole months go with as many months before, and a month so far with the
// same days of the last one.
func (p period) before(today time.Time) period {
	eve := p.day(-1)
	switch month := monthOf(p.to); {
	case p.from.Day() == 1 && p.to.Equal(month.to):
		months := 12*(p.to.Year()-p.from.Year()) + int(p.to.Month()-p.from.Month()) + 1
		return period{p.from.AddDate(0, -months, 0), eve}
	case p.from.Equal(month.from) && p.to.Equal(today):
		last := monthOf(eve)
		return period{last.from, last.day(min(p.length(), last.length()) - 1)}
	default:
		return daysUpTo(eve, p.length())
	}
}

// choosePeriod takes the period from the address, else the one last chosen in this section, else the latest days.
// SQL gets it as from and to, and the day and the month of its end.
func (v *visit) choosePeriod() error {
	cookie, limit := "period_"+v.Page.Section.ID, cmp.Or(v.Page.maxDays, periodDays)
	chosen := daysUpTo(v.latest, cmp.Or(v.Page.days, usualDays))

	asked, isAsked, err := v.askedPeriod(chosen)
	switch kept, isKept := parsePeriod(v.remembered(cookie)); {
	case err != nil:
	case isAsked && (asked.from.After(asked.to) || asked.length() > limit):
		err = badRequest("error.period", limit)
	case isAsked:
		if chosen = asked; v.Page.hasPeriod() && !v.r.URL.Query().Has("export") {
			from, to := chosen.ends()
			v.remember(cookie, from+"_"+to, periodKept)
		}
	case isKept && (v.Page.hasPeriod() || v.Page.Section.isBusiness()): // whose other pages pass it on in their links
		chosen, v.isPeriodKept = daysUpTo(kept.to, min(kept.length(), limit)), v.Page.hasPeriod()
	}
	switch v.Page.Picker {
	case "month":
		chosen = monthOf(chosen.to)
	case "day":
		chosen.from = chosen.to
	}

	v.Period = chosen
	from, to := chosen.ends()
	for name, value := range map[string]string{
		"from": from, "to": to, "day": to, "month": monthOf(chosen.to).from.Format(time.DateOnly),
		"today": v.today().Format(time.DateOnly), "latest": v.latest.Format(time.DateOnly),
	} {
		v.Params[name], v.args[name] = value, value
	}
	v.Params["month"], v.HasBadDates = chosen.to.Format(monthLayout), err != nil && v.Page.Picker != ""
	return err
}

// askedPeriod reads from and to, or else a day or a month. An end that is left out is that of the usual period.
func (v *visit) askedPeriod(usual period) (asked period, isAsked bool, err error) {
	date := func(name, layout string, fallback time.Time) time.Time {
		text := strings.TrimSpace(v.r.URL.Query().Get(name))
		if text == "" {
			return fallback
		}
		day, parseErr := time.Parse(layout, text)
		if isAsked = true; parseErr != nil || day.Year() < 1900 {
			err = cmp.Or(err, badRequest("error.date", text, usual.to.Format(layout)))
		}
		return day
	}
	if month := date("month", monthLayout, usual.to); isAsked {
		return monthOf(month), true, err
	}
	if day := date("day", time.DateOnly, usual.to); isAsked {
		return period{day, day}, true, err
	}
	asked.to = date("to", time.DateOnly, usual.to)
	asked.from = date("from", time.DateOnly, daysUpTo(asked.to, usual.length()).from)
	return asked, isAsked, err
}

func parsePeriod(text string) (p period, ok bool) {
	from, to, _ := strings.Cut(text, "_")
	var errFrom, errTo error
	p.from, errFrom = time.Parse(time.DateOnly, from)
	p.to, errTo = time.Parse(time.DateOnly, to)
	return p, errFrom == nil && errTo == nil && p.from.Year() >= 1900 && !p.from.After(p.to)
}

// today is the business day of the page's site.
func (v *visit) today() time.Time { return v.calendar().today }

// Periods are the picker's shortcuts. A page of whole months has only the months.
func (v *visit) Periods() (links []link) {
	add := func(text string, p period) {
		if v.Page.Picker == "month" {
			p = monthOf(p.to)
		}
		from, to := p.ends()
		links = append(links, link{text, v.withPeriod(from, to), p == v.Period && !v.HasBadDates})
	}
	today := v.today()
	if v.Page.Picker == "period" {
		add(v.say("picker.yesterday"), daysUpTo(today.AddDate(0, 0, -1), 1))
	}
	add(v.say("picker.this_month"), period{monthOf(today).from, today})
	add(v.say("picker.last_month"), monthOf(monthOf(today).day(-1)))
	for _, days := range []int{7, 30, 90, 365} {
		if v.Page.Picker == "period" && days <= cmp.Or(v.Page.maxDays, periodDays) {
			add(v.say("picker.days", days), daysUpTo(v.latest, days))
		}
	}
	return links
}

// withPeriod is this page's address for another period, with each table back at its first rows.
func (v *visit) withPeriod(from, to string) string {
	changes := []string{"from", from, "to", to, "day", "", "month", ""}
	for _, b := range v.Page.blocks {
		changes = append(changes, b.ID+".page", "")
	}
	return v.Here(changes...)
}

// Pinned is the page's address with the period that it shows, if it has one.
func (v *visit) Pinned() string {
	if v.Page == nil || !v.Page.hasPeriod() || v.HasBadDates {
		return ""
	}
	return v.Here("from", v.Params["from"], "to", v.Params["to"], "day", "", "month", "")
}

// Typed is what the picker shows for one of its dates: a bad one stays, to be corrected.
func (v *visit) Typed(name string) string {
	if v.HasBadDates {
		return cmp.Or(v.r.URL.Query().Get(name), v.Params[name])
	}
	return v.Params[name]
}

// Days are those of the period.
func (v *visit) Days() (days []time.Time) {
	for offset := range v.Period.length() {
		days = append(days, v.Period.day(offset))
	}
	return days
}

// Months are the chosen one, this one, and the two years up to the latest month with data.
func (v *visit) Months() []string {
	months := []string{v.Params["month"], v.today().Format(monthLayout)}
	for i := range 24 {
		months = append(months, monthOf(v.latest).from.AddDate(0, -i, 0).Format(monthLayout))
	}
	slices.SortFunc(months, func(a, b string) int { return strings.Compare(b, a) })
	return slices.Compact(months)
}
