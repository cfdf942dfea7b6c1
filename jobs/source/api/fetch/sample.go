package fetch

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"strata/jobs/source/api/feed"
)

// Sample is what a diagnosis saw of an entity.
type Sample struct {
	Record json.RawMessage `json:"record"`
	// Paging says how the pages are asked for, and what else the reply offers. It is empty for a detail.
	Paging string `json:"paging,omitempty"`
	// Select is a query to start a model from.
	Select string `json:"select"`
}

// sampleOf describes a first page. It is nil if that has no record.
func (d *diagnosis) sampleOf(ctx context.Context, e *feed.Endpoint, first page) (*Sample, error) {
	if len(first.elements) == 0 {
		return nil, nil
	}
	payloads := make([]string, len(first.elements))
	for i, element := range first.elements {
		payloads[i] = string(feed.Storable(element))
	}
	sample := &Sample{Record: json.RawMessage(payloads[0])}
	if e.Kind != feed.Detail {
		sample.Paging = strings.Join(append(pagingInUse(e, first), pagingOnOffer(e, first.Signs)...), "; ")
	}
	err := d.db.QueryRow(ctx, "select meta.starter_select($1, $2, $3::text[]::json[])",
		e.Entity, d.run.Zone.String(), payloads).Scan(&sample.Select)
	return sample, err
}

// pagingInUse describes the declared paging, and what the first page made of it.
func pagingInUse(e *feed.Endpoint, first page) []string {
	s := e.Source
	how := fmt.Sprintf("by %s, in the parameter %q", e.Paging, s.PageParam)
	switch {
	case e.Paging == "none":
		how = "none"
	case e.CursorIsInRecords():
		how += fmt.Sprintf(", from the last record's %q", s.CursorField)
	case e.Paging == "link" && s.CursorPath == "":
		how = "by " + feed.LinkHeader
	case e.Paging == "link" || e.Paging == "cursor" && feed.IsAddress(first.Cursor):
		how = fmt.Sprintf("by the address at %q", s.CursorPath)
	case e.Paging == "cursor":
		how += fmt.Sprintf(", from %q", s.CursorPath)
	}
	size := fmt.Sprintf("the first page has %d records", first.Rows)
	if first.Total != feed.NoTotal {
		size += fmt.Sprintf(" of %d", first.Total)
	}
	if e.FollowsCursor() && first.Cursor != "" && !first.IsLast {
		size += ", and leads to another"
	}
	return []string{how, size}
}

// pagingOnOffer gives the declaration for each sign of paging that the reply has and the source does not use.
func pagingOnOffer(e *feed.Endpoint, signs feed.Signs) (offers []string) {
	offer := func(what, path, declaration string) {
		if path != "" {
			offers = append(offers, fmt.Sprintf("found %s at %q: "+declaration, what, path, path))
		}
	}
	if signs.Link == feed.LinkHeader {
		offers = append(offers, "found the next page in the Link header: paging => 'link'")
	} else {
		offer("the next page's address", signs.Link, "paging => 'link', cursor_path => '%s'")
	}
	offer("what may be a cursor", signs.Cursor, "paging => 'cursor', cursor_path => '%s'")
	offer("a flag for more pages", signs.Flag, "more_path => '%s'")
	if signs.Flag != "" && signs.Link+signs.Cursor == "" && !e.FollowsCursor() {
		offers = append(offers, "if the last record's key is the cursor: "+
			"paging => 'cursor', cursor_field => '"+e.KeyFields()[0]+"'")
	}
	offer("what may be the total", signs.Total, "total_path => '%s'")
	return offers
}
