package alert

import (
	"fmt"
	"strings"
)

// longestText is in bytes. WeCom takes 2,048, and the other services more.
const longestText = 1900

// message is what one post tells of: an incident, or a digest of several.
type message []Incident

func (m message) text() string {
	if len(m) == 1 {
		return clip(fmt.Sprintf("Strata incident %d, %s: %.450s", m[0].ID, m[0].Pipeline, m[0].Message), longestText)
	}
	const longestLine, roomForTheEnd = 300, 60
	text, untold := fmt.Sprintf("Strata: %d incidents", len(m)), len(m)
	for _, alike := range m.groups() {
		line := clip(fmt.Sprintf("\n%d, %s: %s", alike[0].ID, alike[0].Pipeline, alike[0].Message), longestLine)
		if len(alike) > 1 {
			line += fmt.Sprintf(" (and %d like it)", len(alike)-1)
		}
		if len(text)+len(line) > longestText-roomForTheEnd {
			return fmt.Sprintf("%s\nand %d more: see etl.incidents", text, untold)
		}
		text, untold = text+line, untold-len(alike)
	}
	return text + "\nSee etl.incidents."
}

// groups puts together the incidents that differ only by their site, in the order of the first of each.
func (m message) groups() (groups []message) {
	places := map[[3]string]int{}
	for _, incident := range m {
		key := [3]string{incident.Pipeline, incident.Kind, incident.Subject}
		if _, isKnown := places[key]; !isKnown {
			places[key], groups = len(groups), append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], incident)
	}
	return groups
}

// clip cuts text to whole characters within a size. It may quote users' text, which must not become a tag such as <at>.
func clip(text string, size int) string {
	text = strings.ReplaceAll(text, "<", "＜")
	return strings.ToValidUTF8(text[:min(len(text), size)], "")
}
