package feed

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

// cursorState is what a reply has at the source's cursor_path.
type cursorState int

const (
	cursorAbsent   cursorState = iota // Nothing: the list has ended, or the path is wrong.
	cursorBlank                       // Null, false or an empty value, or null in place of what would hold it.
	cursorGiven                       // A text or number that asks for the next page.
	cursorUnusable                    // True, or an object or array with something in it.
)

// pagingName matches the names under which services say that a list goes on.
var pagingName = regexp.MustCompile(`next|more|cursor|continuation`)

// isBlank says whether a JSON value is null, false or empty.
func isBlank(value []byte) bool {
	switch value[0] {
	case 'n', 'f':
		return true
	case '"':
		return ID(value) == ""
	}
	return value[0] == '[' && strings.TrimSpace(string(value[1:])) == "]"
}

// noteCursor takes in a value of a reply that is not an object. path is folded.
func (r *replyReader) noteCursor(path string, value []byte) {
	wanted := fold(r.endpoint.Source.CursorPath)
	switch {
	case wanted == "" || path == "":
	case path == wanted && ID(value) != "":
		r.Cursor, r.cursorState = ID(value), cursorGiven
	case path == wanted && isBlank(value), strings.HasPrefix(wanted, path+".") && value[0] == 'n':
		r.cursorState = cursorBlank
	case path == wanted, strings.HasPrefix(path, wanted+"."):
		r.cursorState = cursorUnusable
	case pagingName.MatchString(path[strings.LastIndexByte(path, '.')+1:]) && !isBlank(value) && ID(value) != "0":
		r.hintsAtMore = true
	}
}

// EndIsAmbiguous says whether the list's only page has records, no total, and nothing at cursor_path.
// A service that leaves the cursor out of its last page answers so, and so does any if the path is wrong.
func (o *Observation) EndIsAmbiguous() bool {
	return o.Endpoint.Paging == "cursor" && o.last.cursorState == cursorAbsent && !o.CursorResolves &&
		o.last.Rows > 0 && o.Total == NoTotal
}

// JudgeCursor marks the list incomplete unless its last page shows that it has ended.
// pageSize is the number of records that was asked for.
func (o *Observation) JudgeCursor(pageSize int) {
	paging, last := o.Endpoint.Paging, o.last
	switch {
	case o.Total != NoTotal && o.Rows >= o.Total: // The total is evidence enough.
	case paging == "none" && last.cursorState == cursorGiven:
		o.Incomplete = fmt.Sprintf("paging is none, but the reply has a next cursor at cursor_path %q: %s",
			o.Endpoint.Source.CursorPath, o.Endpoint.Correction("paging"))
	case paging != "cursor":
	case last.cursorState == cursorGiven:
		o.Incomplete = fmt.Sprintf("the last page has a next cursor at cursor_path %q", o.Endpoint.Source.CursorPath)
	case last.cursorState == cursorUnusable,
		last.cursorState == cursorAbsent && !o.CursorResolves && o.Total != NoTotal,
		o.EndIsAmbiguous() && (last.Rows >= pageSize || last.hintsAtMore):
		o.RefuseCursorPath()
	}
}

// RefuseCursorPath marks the list incomplete because its replies have no cursor where the source says.
func (o *Observation) RefuseCursorPath() {
	s := o.Endpoint.Source
	o.Incomplete = fmt.Sprintf("nothing shows that the list has ended, and the reply has no text or number at "+
		"cursor_path %q. Besides its records it has: %s. If the list has no pages, set the endpoint's paging to none; "+
		"otherwise: update meta.etl_source set cursor_path = '...' where source = '%s'",
		s.CursorPath, cmp.Or(strings.Join(o.last.paths, ", "), "nothing"), s.Name)
}
