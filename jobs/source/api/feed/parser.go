package feed

import (
	"bytes"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// parser picks what an endpoint needs from each element of its list.
type parser struct {
	scanner
	endpoint *Endpoint

	// record is element, unless the endpoint's elements wrap their records.
	element, record *picker

	key, bareKey, time, deleted, site, children int
	picked, embeds                              []int

	shapes []*shape
	// shape and values are those of the element that was parsed last. If it fits no shape, whole is its hash.
	shape  *shape
	values []extent
	whole  Hash
	sums   depthSums
}

func newParser(e *Endpoint) *parser {
	p := &parser{endpoint: e, element: &picker{}}
	p.record = p.element
	if e.RecordPath != "" {
		p.record = &picker{}
		p.element.inner, p.element.innerSlot = p.record, p.element.want(e.RecordPath)
	}
	p.key, p.bareKey, p.time = p.record.want(e.KeyField), p.element.want(e.KeyField), p.record.want(e.TimeField)
	p.deleted, p.site = p.record.want(e.DeleteField), p.record.want(e.SiteField)
	p.children = p.record.want(e.ChildrenKey)
	for _, name := range e.PickedFields {
		p.picked = append(p.picked, p.record.want(name))
	}
	for _, embed := range e.Embeds {
		p.embeds = append(p.embeds, p.element.want(embed.ListPath))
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
	p.whole = p.hash(element, p.element)
	members := p.members
	p.members = nil

	// A record that was saved without its wrapper gets it back, so that all payloads read alike.
	if p.record != p.element && p.element.values[p.element.innerSlot] == nil && p.element.values[p.bareKey] != nil {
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

// names lists the fields of the record that was parsed last.
func (p *parser) names() []string {
	if p.record != p.element && p.element.values[p.element.innerSlot] != nil {
		return memberNames(p.element.values[p.element.innerSlot])
	}
	return memberNames(p.in)
}

func (p *parser) isDeleted() bool {
	flag := p.record.values[p.deleted]
	return flag != nil && (ID(flag) == "1" || Text(flag) == "true")
}
