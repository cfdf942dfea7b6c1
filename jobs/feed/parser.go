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
}

func newParser(e *Endpoint) *parser {
	p := &parser{endpoint: e, element: &picker{}}
	p.record = p.element
	if e.RecordPath != "" {
		p.record = &picker{}
		p.element.inner, p.element.innerSlot = p.record, p.element.want(e.RecordPath)
	}
	p.key, p.bareKey, p.time = p.record.want(e.KeyField), p.element.want(e.KeyField), p.record.want(e.TimeField)
	p.deleted, p.site, p.children = p.record.want(e.DeleteField), p.record.want(e.SiteField), p.record.want(e.ChildrenKey)
	for _, name := range e.PickedFields {
		p.picked = append(p.picked, p.record.want(name))
	}
	for _, embed := range e.Embeds {
		p.embeds = append(p.embeds, p.element.want(embed.ListPath))
	}
	return p
}

// parse hashes an element and picks its values. It returns the payload to store.
func (p *parser) parse(element []byte) ([]byte, Hash) {
	if bytes.IndexByte(element, '\n') >= 0 {
		compact := jsontext.Value(slices.Clone(element))
		if compact.Compact() == nil {
			element = compact
		}
	}
	hash := p.hash(element, p.element)

	// A record that was saved without its wrapper gets it back, so that all payloads read alike.
	if p.record != p.element && p.element.values[p.element.innerSlot] == nil && p.element.values[p.bareKey] != nil {
		name, _ := jsontext.AppendQuote([]byte("{"), p.endpoint.RecordPath)
		element = slices.Concat(name, []byte(":"), element, []byte("}"))
		hash = p.hash(element, p.element)
	}
	return element, hash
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
