package console

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// The values that a request can hand to SQL, besides its site and its dates.
var (
	idParams   = []string{"member", "assistant", "run", "request"}
	textParams = []string{"q", "task", "table", "routine", "name", "note", "start", "end"}
)

// chooseSite takes the site from the address, else the one last chosen, else the first.
func (v *visit) chooseSite() error {
	v.args["site"], v.args["pipeline"] = nil, nil
	if !v.Page.bySite {
		return nil
	}
	pipeline := v.Page.Section.pipeline
	v.Sites = slices.DeleteFunc(slices.Clone(v.sites), func(s site) bool { return pipeline != "" && s.pipeline != pipeline })
	wanted, isGiven := v.choice("site"), v.r.URL.Query().Has("site")
	i := slices.IndexFunc(v.Sites, func(s site) bool { return s.is(wanted) })
	if i < 0 && isGiven {
		return errNotFound
	} else if len(v.Sites) == 0 {
		return nil
	}
	v.Site = v.Sites[max(i, 0)]
	if isGiven && len(v.Sites) > 1 {
		v.remember("site", v.Site.Key)
	}
	v.args["site"], v.args["pipeline"] = v.Site.id, v.Site.pipeline
	return nil
}

func (v *visit) readParams() error {
	v.Params = map[string]string{}
	for _, name := range slices.Concat(idParams, textParams) {
		text := strings.TrimSpace(v.r.FormValue(name))
		if utf8.RuneCountInString(text) > textRunes || !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
			return badRequest("error.text", name, textRunes)
		}
		v.Params[name], v.args[name] = text, text
		if !slices.Contains(idParams, name) {
			continue
		}
		if v.args[name] = nil; text != "" {
			id, err := strconv.ParseInt(text, 10, 64)
			if err != nil {
				return badRequest("error.id", name, text)
			}
			v.args[name] = id
		}
	}
	return nil
}

// readDates sets day, month, and the period from..to with both ends included. They default to the latest day with data.
func (v *visit) readDates(latest time.Time) (err error) {
	date := func(name, layout string, fallback time.Time) time.Time {
		text := strings.TrimSpace(v.r.URL.Query().Get(name))
		day, parseErr := time.Parse(layout, cmp.Or(text, fallback.Format(layout)))
		if parseErr != nil || day.Year() < 1900 {
			err = cmp.Or(err, badRequest("error.date", text, fallback.Format(layout)))
		}
		v.Params[name], v.args[name] = day.Format(layout), day.Format(time.DateOnly)
		return day
	}
	date("day", time.DateOnly, latest)
	date("month", "2006-01", latest)
	to := date("to", time.DateOnly, latest)
	from := date("from", time.DateOnly, to.AddDate(0, 0, 1-max(v.Page.days, 1)))
	v.latest, v.from, v.to = latest, from, to

	if limit := cmp.Or(v.Page.maxDays, periodDays); err == nil && (from.After(to) || from.AddDate(0, 0, limit-1).Before(to)) {
		return badRequest("error.period", limit)
	}
	return err
}

// link is an entry of a menu.
type link struct {
	Text, Address string
	IsCurrent     bool
}

// Periods are the picker's shortcuts.
func (v *visit) Periods() (links []link) {
	for _, days := range []int{7, 30, 90, 365} {
		if days <= cmp.Or(v.Page.maxDays, periodDays) {
			from, to := v.latest.AddDate(0, 0, 1-days).Format(time.DateOnly), v.latest.Format(time.DateOnly)
			links = append(links, link{v.say("picker.days", days), v.Here("from", from, "to", to), from == v.Params["from"] && to == v.Params["to"]})
		}
	}
	return links
}

// Days are those of the period.
func (v *visit) Days() (days []time.Time) {
	for day := v.from; !day.After(v.to); day = day.AddDate(0, 0, 1) {
		days = append(days, day)
	}
	return days
}

// Months are the two years up to the latest month with data, and the chosen month.
func (v *visit) Months() []string {
	months := []string{v.Params["month"]}
	for i := range 24 {
		months = append(months, v.latest.AddDate(0, -i, 1-v.latest.Day()).Format("2006-01"))
	}
	slices.SortFunc(months, func(a, b string) int { return strings.Compare(b, a) })
	return slices.Compact(months)
}
