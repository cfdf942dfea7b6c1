package feed

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// NoTotal is the total of a reply that gives none.
const NoTotal = -1

// maxPathBytes stops the search of a reply, whose paths would grow with the square of its depth.
const maxPathBytes = 1000

// Reply is what a reply says besides its records.
type Reply struct {
	Code, Message, Cursor string
	Total, Rows           int
	// ListPath is where the records were. It differs from the endpoint's if a fallback found them.
	ListPath string
	// Key is the key that a saved detail names beside its data.
	Key string

	// IsLast says that the source's more_path is false.
	IsLast bool
	Signs  Signs

	found bool
	// paths are the reply's fields besides its records, for messages.
	paths       []string
	cursorState cursorState
	// moreAt is the path of a flag, declared or not, which says that more pages follow.
	moreAt string
}

// UnexpectedError is valid JSON of the wrong kind.
type UnexpectedError struct {
	Wanted string
	Offset int64
}

func (e *UnexpectedError) Error() string {
	return fmt.Sprintf("expected %s before byte %d", e.Wanted, e.Offset)
}

// NewDecoder reads JSON as APIs write it. Bad characters are left for [Batch.Add] to repair.
func NewDecoder(r io.Reader) *jsontext.Decoder {
	return jsontext.NewDecoder(r, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// EachMember calls read for each member of the next object. read must consume the value.
func EachMember(d *jsontext.Decoder, read func(name string) error) error {
	return each(d, '{', '}', "an object", func() error {
		name, err := d.ReadToken()
		if err != nil {
			return err
		}
		return read(name.String())
	})
}

// EachElement calls read for each element of the next array. read must consume it.
func EachElement(d *jsontext.Decoder, read func() error) error {
	return each(d, '[', ']', "an array", read)
}

func each(d *jsontext.Decoder, opening, closing jsontext.Kind, what string, read func() error) error {
	token, err := d.ReadToken()
	if err == nil && token.Kind() != opening {
		return &UnexpectedError{what, d.InputOffset()}
	}
	for err == nil && d.PeekKind() != closing {
		err = read()
	}
	if err == nil {
		_, err = d.ReadToken()
	}
	return err
}

// ReadReply streams the next reply's records to add. They are valid only during the call.
//
// The list is at the endpoint's path; else under "list" beside it; else it is the only array there.
func (e *Endpoint) ReadReply(d *jsontext.Decoder, add func(Element) error) (Reply, error) {
	r := replyReader{Reply: Reply{Total: NoTotal}, endpoint: e, add: add, list: fold(e.ListPath)}
	r.parent = r.list[:max(strings.LastIndexByte(r.list, '.'), 0)]
	if err := r.read(d, "", ""); err != nil {
		return r.Reply, err
	}
	if r.refusal != nil {
		return r.Reply, *r.refusal
	}
	if r.Code != "" && !slices.Contains(e.Source.SuccessCodes, r.Code) {
		return r.Reply, RefusalError{r.Code, r.Message}
	}
	if r.found {
		return r.Reply, nil
	}

	i := slices.IndexFunc(r.arrays, func(a array) bool { return fold(a.path) == join(r.parent, "list") })
	switch {
	case i >= 0 || len(r.arrays) == 1:
		chosen := r.arrays[max(i, 0)]
		err := r.records(NewDecoder(bytes.NewReader(chosen.value)), chosen.path)
		return r.Reply, err
	case e.Kind != Detail && (r.Total == 0 || r.isNull && r.Total == NoTotal):
		return r.Reply, nil
	}
	return r.Reply, fmt.Errorf("the reply has no records at %q. It has: %s. If they are elsewhere: %s",
		e.ListPath, cmp.Or(strings.Join(r.paths, ", "), "nothing"), e.Correction("list_path"))
}

type replyReader struct {
	Reply
	endpoint     *Endpoint
	add          func(Element) error
	list, parent string
	arrays       []array // Candidates for the list.
	isNull       bool    // The list, or what would hold it, is there but null.
	refusal      *RefusalError
}

type array struct {
	path  string
	value []byte
}

func join(path, name string) string { return strings.TrimPrefix(path+"."+name, ".") }

func (r *replyReader) read(d *jsontext.Decoder, parent, path string) error {
	folded, kind, detail := fold(path), d.PeekKind(), r.endpoint.Kind == Detail
	switch {
	case path != "" && folded == fold(r.endpoint.Source.ErrorsPath):
		errors, err := d.ReadValue()
		if err == nil {
			r.refusal = refusalIn(Storable(errors))
		}
		return err
	case folded == r.list && (kind == '[' && !detail || kind == '{' && detail):
		return r.records(d, path)
	case kind == '{' && len(path) < maxPathBytes:
		return EachMember(d, func(name string) error { return r.read(d, folded, join(path, name)) })
	}

	value, err := d.ReadValue()
	if err != nil {
		return err
	}
	if len(r.paths) < 40 && path != "" {
		r.paths = append(r.paths, path)
	}
	if kind == '"' {
		value = Storable(value)
	}
	r.notePaging(path, value)
	switch {
	case kind == '[' && !detail && (parent == r.parent || folded == r.parent):
		r.arrays = append(r.arrays, array{path, value.Clone()})
	case kind == 'n':
		r.isNull = r.isNull || folded == r.list || folded == r.parent
	case path != "":
		r.note(folded, value)
	}
	return nil
}

func (r *replyReader) note(path string, value []byte) {
	switch s := r.endpoint.Source; path {
	case fold(s.CodePath):
		r.Code = cmp.Or(ID(value), Text(value))
	case fold(s.MessagePath):
		r.Message = Text(value)
	case fold(r.endpoint.KeyParam):
		r.Key = ID(value)
	case fold(s.TotalPath):
		if total, err := strconv.Atoi(ID(value)); err == nil && total >= 0 {
			r.Total = total
		}
	}
}

func (r *replyReader) records(d *jsontext.Decoder, path string) error {
	r.found, r.ListPath = true, path
	one := func() error {
		element, err := d.ReadValue()
		if err != nil {
			return err
		}
		r.Rows++
		return r.add(Element{JSON: element, From: d})
	}
	if r.endpoint.Kind == Detail {
		return one()
	}
	return EachElement(d, one)
}

// IsReply tells a saved reply from a saved record.
func (e *Endpoint) IsReply(element []byte) bool {
	if jsontext.Value(element).Kind() == '[' {
		return true
	}
	values := members(element)
	envelope, _, _ := strings.Cut(e.ListPath, ".")
	if e.Kind != Detail && fieldOf(element, cmp.Or(e.RecordPath, e.KeyFields()[0])) != nil {
		return false
	}
	return Member(values, envelope) != nil ||
		Member(values, e.Source.CodePath) != nil && Member(values, e.Source.MessagePath) != nil
}
