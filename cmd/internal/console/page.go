package console

import (
	"cmp"
	"slices"
	"strings"
)

// section is a group of pages in the menu. One that names a pipeline is there for that pipeline's sites only.
type section struct {
	ID       string
	pipeline string
	pages    []*page
}

// isBusiness tells whether the section shows a pipeline's results.
func (s *section) isBusiness() bool { return s.pipeline != "" }

// page is shown to logins that may read its first block. Of the other blocks they see those that they may read.
type page struct {
	// ID is its address, and names its title (page.ID) and its optional note (page.ID.note).
	ID     string
	blocks []block
	// parent is the menu entry of a page that has none of its own.
	parent string
	// heading is the column of the first block's first row that gives the title. No row, no page.
	heading string

	// ids and texts are the parameters that its SQL takes beyond those of every page.
	ids, texts []string
	// prepare may add parameters for its queries.
	prepare func(*visit) error

	bySite bool
	// acrossSites pages are for logins with several of the section's sites.
	acrossSites bool
	// Picker is period, month (a period that is widened to the month of its end), day, search or empty.
	Picker string
	// days is the length of the period until one is chosen. Default: 30.
	days, maxDays int
	// latest gives the last day with data. If there is none, the page says what to do next.
	latest *source
	// coverage gives complete_days, data_through, its age in seconds, and is_updating. The page says what they mean.
	coverage *source
	// IsLive pages reload themselves.
	IsLive bool

	Section *section
}

func (p *page) hasPeriod() bool { return p.Picker == "period" || p.Picker == "month" }

func init() {
	for _, s := range sections {
		for _, p := range s.pages {
			p.Section = s
		}
	}
}

func findPage(path string) *page {
	for _, s := range sections {
		if i := slices.IndexFunc(s.pages, func(p *page) bool { return "/"+p.ID == path }); i >= 0 {
			return s.pages[i]
		}
	}
	return nil
}

// allViews lists the views and routines that the pages use.
func allViews() []string {
	views := []string{siteNames}
	for _, s := range sections {
		for _, p := range s.pages {
			for _, s := range []*source{p.latest, p.coverage} {
				if s != nil {
					views = append(views, s.view)
				}
			}
			for _, b := range p.blocks {
				views = append(views, b.view)
				for _, a := range b.actions {
					if views = append(views, a.view); strings.HasSuffix(a.right, "()") {
						views = append(views, a.right)
					}
				}
			}
		}
	}
	slices.Sort(views)
	return slices.Compact(views)
}

func (v *visit) mayOpen(p *page) bool {
	if p == nil {
		return false
	}
	ok := v.mayRead(p.blocks[0].source)
	if p.acrossSites {
		return ok && len(v.sitesOf(p.Section)) > 1
	}
	return ok && (!p.Section.isBusiness() || v.Login.sites == nil ||
		slices.ContainsFunc(v.sites, func(s site) bool { return s.pipeline == p.Section.pipeline }))
}

// link is an entry of a menu.
type link struct {
	Text, Address string
	IsCurrent     bool
}

// menuGroup is a section as one login sees it.
type menuGroup struct {
	link
	Pages []link
}

// Menu lists the pages that the login may open.
func (v *visit) Menu() (menu []menuGroup) {
	for _, s := range sections {
		group := menuGroup{link: link{Text: v.say("section." + s.ID), IsCurrent: v.Page != nil && v.Page.Section == s}}
		for _, p := range s.pages {
			if p.parent == "" && v.mayOpen(p) {
				isCurrent := group.IsCurrent && cmp.Or(v.Page.parent, v.Page.ID) == p.ID
				group.Pages = append(group.Pages, link{v.say("page." + p.ID), "/" + p.ID, isCurrent})
			}
		}
		if len(group.Pages) > 0 {
			group.Address = group.Pages[0].Address
			menu = append(menu, group)
		}
	}
	return menu
}

// Title heads the page.
func (v *visit) Title() string {
	if v.Page == nil {
		return v.say("error.title")
	}
	if title := v.say("page." + v.Page.ID); v.heading == "" || strings.HasSuffix(v.Page.heading, "_id") {
		return strings.TrimSpace(title + " " + v.heading)
	}
	return v.heading
}

// Kept are the parameters that say what the page is about, which its picker must send again.
func (v *visit) Kept() map[string]string {
	kept := map[string]string{}
	for _, name := range append([]string{"member", "assistant", "task", "run"}, v.Page.ids...) {
		if value := v.r.URL.Query().Get(name); value != "" {
			kept[name] = value
		}
	}
	return kept
}

// HasCharts tells whether the page needs the chart library.
func (v *visit) HasCharts() bool {
	return v.Page != nil && slices.ContainsFunc(v.Page.blocks, func(b block) bool { return b.HasChart() })
}
