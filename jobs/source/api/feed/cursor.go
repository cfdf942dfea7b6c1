package feed

import (
	"regexp"
	"strings"
)

// cursorState is what a reply has where its next cursor should be.
type cursorState int

const (
	cursorAbsent   cursorState = iota // Nothing: the list has ended, or the path is wrong.
	cursorBlank                       // Null, false or an empty value, or null in place of what would hold it.
	cursorGiven                       // A text or number that asks for the next page.
	cursorUnusable                    // True, or an object or array with something in it.
)

// LinkHeader stands for the Link header where the path of a field is expected.
const LinkHeader = "the Link header"

var (
	// pagingName matches the names under which services say that a list goes on.
	pagingName = regexp.MustCompile(`next|more|cursor|continuation`)
	// moreName matches those of them that are a flag, and totalName the names of a list's size.
	moreName  = regexp.MustCompile(`^(has_?next(_?page)?|(has_?)?more(_?(pages|results|items|records))?)$`)
	totalName = regexp.MustCompile(`^(count|total(_?(count|results|items|records|entries))?)$`)
)

// Signs are the paths at which a reply seems to speak of its paging, besides those that were declared for it.
type Signs struct {
	// Flag is one such as has_more, Link the address of the next page, and Cursor any other value of that kind.
	Flag, Link, Cursor, Total string
}

// IsAddress tells the address of a page from a cursor. One in base64 may start with a slash, but has no query.
func IsAddress(cursor string) bool {
	return strings.HasPrefix(cursor, "https://") || strings.HasPrefix(cursor, "http://") ||
		strings.IndexAny(cursor, "/?") == 0 && strings.Contains(cursor, "?")
}

// isBlank says whether a JSON value is null, false or empty.
func isBlank(value []byte) bool {
	switch value[0] {
	case 'n', 'f':
		return true
	case '"':
		return ID(value) == ""
	}
	return (value[0] == '[' || value[0] == '{') && len(strings.TrimSpace(string(value[1:]))) == 1
}

// notePaging takes in a value of a reply that is not an object.
func (r *replyReader) notePaging(path string, value []byte) {
	folded, wanted := fold(path), fold(r.endpoint.Source.CursorPath)
	isSet := !isBlank(value) && ID(value) != "0" && Text(value) != "false"
	switch {
	case path == "":
	case folded == fold(r.endpoint.Source.MorePath) && isSet:
		r.moreAt = path
	case folded == fold(r.endpoint.Source.MorePath):
		r.IsLast = value[0] != 'n' // Null says nothing.
	case folded == wanted && ID(value) != "":
		r.Cursor, r.cursorState = ID(value), cursorGiven
	case folded == wanted && isBlank(value), strings.HasPrefix(wanted, folded+".") && value[0] == 'n':
		r.cursorState = cursorBlank
	case folded == wanted, wanted != "" && strings.HasPrefix(folded, wanted+"."):
		r.cursorState = cursorUnusable
	default:
		r.noteSign(path, value, isSet)
	}
}

func (r *replyReader) noteSign(path string, value []byte, isSet bool) {
	name := fold(path[strings.LastIndexByte(path, '.')+1:])
	switch {
	case totalName.MatchString(name) && fold(path) != fold(r.endpoint.Source.TotalPath):
		r.Signs.Total = path
	case moreName.MatchString(name) && (value[0] == 't' || value[0] == 'f'):
		if r.Signs.Flag = path; isSet {
			r.moreAt = path
		}
	case !isSet || !pagingName.MatchString(name) || strings.Contains(name, "prev") || strings.Contains(name, "start"):
	case IsAddress(Text(value)):
		r.Signs.Link = path
	default:
		r.Signs.Cursor = path
	}
}

// NoteLinks takes in a reply's Link header, and the address that it gives for the next page, if any.
func (e *Endpoint) NoteLinks(r *Reply, next string) {
	switch isCursor := e.Paging == "link" && e.Source.CursorPath == ""; {
	case isCursor && next != "":
		r.Cursor, r.cursorState = next, cursorGiven
	case isCursor:
		r.cursorState = cursorBlank
	case next != "":
		r.Signs.Link = LinkHeader
	}
}

// CursorIsInRecords says whether the cursor is a field of each page's last record.
func (e *Endpoint) CursorIsInRecords() bool {
	return e.Paging == "cursor" && e.Source.CursorPath == "" && e.Source.CursorField != ""
}

// NoteLastElement takes a reply's cursor from its last record, or from what wraps that, if it is there.
func (e *Endpoint) NoteLastElement(r *Reply, element []byte) {
	if e.CursorIsInRecords() {
		field := e.Source.CursorField
		r.Cursor = ID(fieldOf(element, join(e.RecordPath, field), field))
	}
}

// FollowsCursor says whether each page tells how to ask for the next.
func (e *Endpoint) FollowsCursor() bool { return e.Paging == "cursor" || e.Paging == "link" }
