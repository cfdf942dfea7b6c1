package console

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// The values that a request can hand to any page's SQL, besides its site and its period. A page may add its own.
var (
	idParams   = []string{"member", "assistant", "run", "request"}
	textParams = []string{"q", "task", "table", "routine", "name", "note", "start", "end"}
)

// choiceKept is how long a chosen site or language is remembered.
const choiceKept = 365 * 24 * time.Hour

// sitesOf lists the login's sites that a section is about.
func (v *visit) sitesOf(s *section) []site {
	return slices.DeleteFunc(slices.Clone(v.sites), func(one site) bool {
		return s.isBusiness() && one.pipeline != s.pipeline
	})
}

// chooseSite takes the site from the address, else the one last chosen, else the first.
func (v *visit) chooseSite() error {
	v.args["site"], v.args["pipeline"] = nil, nil
	if !v.Page.bySite {
		return nil
	}
	v.Sites = v.sitesOf(v.Page.Section)
	wanted, isGiven := v.choice("site"), v.r.URL.Query().Has("site")
	i := slices.IndexFunc(v.Sites, func(s site) bool { return s.is(wanted) })
	if i < 0 && isGiven {
		return errNotFound
	} else if len(v.Sites) == 0 {
		return nil
	}
	v.Site = v.Sites[max(i, 0)]
	if isGiven && len(v.Sites) > 1 {
		v.remember("site", v.Site.Key, choiceKept)
	}
	v.args["site"], v.args["pipeline"] = v.Site.id, v.Site.pipeline
	return nil
}

// calendar is the site whose time zone and business day the page uses: its own, or else the first.
func (v *visit) calendar() site {
	if v.Site.Key != "" {
		return v.Site
	} else if sites := v.sitesOf(v.Page.Section); len(sites) > 0 {
		return sites[0]
	}
	return site{zone: "UTC", today: time.Now().UTC().Truncate(24 * time.Hour)}
}

// Zone is the time zone of the page's times.
func (v *visit) Zone() string { return v.calendar().zone }

func (v *visit) readParams() error {
	v.Params = map[string]string{}
	ids := slices.Concat(idParams, v.Page.ids)
	for _, name := range slices.Concat(ids, textParams, v.Page.texts) {
		text := strings.TrimSpace(v.r.FormValue(name))
		if utf8.RuneCountInString(text) > textRunes || !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
			return badRequest("error.text", name, textRunes)
		}
		v.Params[name], v.args[name] = text, text
		if !slices.Contains(ids, name) {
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

// checkDates refuses a form whose named fields are not all dates.
func (v *visit) checkDates(names []string) error {
	for _, name := range names {
		if day, err := time.Parse(time.DateOnly, v.Params[name]); err != nil || day.Year() < 1900 {
			return badRequest("error.date", v.Params[name], v.Params["today"])
		}
	}
	return nil
}

func (v *visit) prepare() error {
	if v.Page.prepare == nil {
		return nil
	}
	return v.Page.prepare(v)
}
