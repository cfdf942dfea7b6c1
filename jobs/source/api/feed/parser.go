package feed

import (
	"bytes"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// parser picks what an endpoint needs from each element of its list.
type parser struct {
	scanner
	endpoint *Endpoint

	// record picks from an element: the record, or what wraps it. The numbers below are its slots.
	record *picker

	wrapped, bareKey, time, deleted, site, children int
	key, picked, embeds                             []int
	// declared are the fields that the endpoint itself names, as it spells them.
	declared []string

	shapes []*shape
	// shape and values are those of the element that was parsed last. If it fits no shape, whole is its hash.
	shape  *shape
	values []extent
	whole  Hash
	sums   depthSums
}

func newParser(e *Endpoint) *parser {
	p := &parser{endpoint: e, record: &picker{}}
	want := func(field string) int {
		if field == "" {
			return p.record.want("")
		}
		p.declared = append(p.declared, join(e.RecordPath, field))
		return p.record.want(join(e.RecordPath, field))
	}
	for _, field := range e.KeyFields() {
		p.key = append(p.key, want(field))
	}
	p.wrapped, p.bareKey = p.record.want(e.RecordPath), p.record.want(e.KeyFields()[0])
	p.time, p.deleted = want(e.TimeField), want(e.DeleteField)
	p.site, p.children = want(e.SiteField), want(e.ChildrenKey)
	for _, field := range e.PickedFields {
		p.picked = append(p.picked, p.record.want(join(e.RecordPath, field)))
	}
	for _, embed := range e.Embeds {
		p.embeds = append(p.embeds, p.record.want(embed.ListPath))
	}
	return p
}

// parse picks an element's values, and returns the payload to store.
func (p *parser) parse(element []byte) []byte {
	if bytes.IndexByte(element, '\n') >= 0 {
		compact := jsontext.Value(slices.Clone(element))
		if compact.Compact() == nil {
			element = compact
		}
	}
	if p.fitKnown(element, validJSON) > 0 || p.fitWidened(element) {
		return element
	}

	isObject := element[0] == '{' && element[len(element)-1] == '}'
	mayLearn := isObject && len(p.shapes) < maxShapes && len(element) <= MaxShapeBytes
	if mayLearn {
		p.members = []*member{} // This has the scanner list them.
	}
	p.whole = p.hash(element, p.record)
	members := p.members
	p.members = nil

	// A record that was saved without its wrapper gets it back, so that all payloads read alike.
	if p.endpoint.RecordPath != "" && p.record.values[p.wrapped] == nil && p.record.values[p.bareKey] != nil {
		name, _ := jsontext.AppendQuote([]byte("{"), p.endpoint.RecordPath)
		return p.parse(slices.Concat(name, []byte(":"), element, []byte("}")))
	}
	if mayLearn && len(members) <= maxShapeMembers && p.deepest <= maxDepth {
		p.shapes = append(p.shapes, newShape(element, members))
		p.fitKnown(element, validJSON)
	}
	return element
}

// fitKnown parses the record that starts in, if it fits a shape as that is. It returns its size, or zero.
func (p *parser) fitKnown(in []byte, known validity) int {
	for _, p.shape = range p.shapes {
		if size := p.fit(p.shape, p.shape.variables, in, known); size > 0 {
			p.pickFitted()
			return size
		}
	}
	p.shape = nil
	return 0
}

// fitWidened parses an element if more variables make a shape fit it.
func (p *parser) fitWidened(element []byte) bool {
	for _, s := range p.shapes {
		if p.fit(s, s.leaves, element, validJSON) > 0 {
			s.widen(element, p.values)
			return p.fitKnown(element, validJSON) > 0
		}
	}
	return false
}

// contentHash is that of the element that was parsed last.
func (p *parser) contentHash() Hash {
	if p.shape != nil {
		return p.hashFitted()
	}
	return p.whole
}

// pickedValue is that of the endpoint's i-th picked field in the element that was parsed last, or nil.
func (p *parser) pickedValue(i int) []byte {
	if len(p.record.twoCased) > 0 {
		if value := p.record.exact(p.in, join(p.endpoint.RecordPath, p.endpoint.PickedFields[i])); value != nil {
			return value
		}
	}
	return p.record.values[p.picked[i]]
}

// names lists the fields of the record that was parsed last.
func (p *parser) names() []string {
	if record := p.record.values[p.wrapped]; record != nil {
		return memberNames(record)
	}
	return memberNames(p.in)
}

// keyPartEscapes keeps the parts of a key apart: without it, a/b and c would be the key of a and b/c too.
var keyPartEscapes = strings.NewReplacer("%", "%25", "/", "%2F")

// recordKey is that of the record that was parsed last, its parts joined by slashes. It is empty if a part is.
func (p *parser) recordKey() string {
	if len(p.key) == 1 {
		return ID(p.record.values[p.key[0]])
	}
	parts := make([]string, len(p.key))
	for i, slot := range p.key {
		if parts[i] = keyPartEscapes.Replace(ID(p.record.values[slot])); parts[i] == "" {
			return ""
		}
	}
	return strings.Join(parts, "/")
}

func (p *parser) isDeleted() bool {
	flag := p.record.values[p.deleted]
	return flag != nil && (ID(flag) == "1" || Text(flag) == "true")
}
