package feed

import (
	"slices"
	"strings"
)

// picker keeps the raw values of a record's wanted fields, whatever their letter case.
type picker struct {
	slots  map[string]int
	values [][]byte // By slot; nil when the field is absent.
	top    level
	// twoCased has the wanted names, folded, that have come in two letter cases, so that a record may have both.
	twoCased []string
}

// level is what a picker wants of one object: the record, or an object in it.
type level struct {
	wanted map[string]*wantedMember

	// Records mostly repeat their members in order, which spares the map.
	recent []namedMember
}

type wantedMember struct {
	// into is the picker that wants the member's value, if one does, in this slot.
	into *picker
	slot int
	// inner picks from the value, if anything in it is wanted.
	inner *level

	owner *picker
	// spelling is the name as a record last had it.
	spelling string
}

type namedMember struct {
	name   string
	wanted *wantedMember
}

// want returns the slot for a field: its names, joined by dots. The empty field's slot stays empty.
func (p *picker) want(field string) int {
	field = fold(field)
	if slot, ok := p.slots[field]; ok {
		return slot
	}
	if p.slots == nil {
		p.slots = map[string]int{}
	}
	slot := len(p.values)
	p.slots[field], p.values = slot, append(p.values, nil)
	if field != "" {
		p.top.add(field, p, slot)
	}
	return slot
}

// add wants a field under each reading of its dots, since a name such as @odata.id has one of its own.
func (l *level) add(field string, into *picker, slot int) {
	whole := l.member(field, into)
	whole.into, whole.slot = into, slot
	for i := range len(field) {
		if field[i] != '.' {
			continue
		}
		outer := l.member(field[:i], into)
		if outer.inner == nil {
			outer.inner = &level{}
		}
		outer.inner.add(field[i+1:], into, slot)
	}
}

func (l *level) member(name string, owner *picker) *wantedMember {
	if l.wanted == nil {
		l.wanted = map[string]*wantedMember{}
	}
	if l.wanted[name] == nil {
		l.wanted[name] = &wantedMember{owner: owner}
	}
	return l.wanted[name]
}

// reset forgets the values of the last record, and returns what is wanted of the next.
func (p *picker) reset() *level {
	if p == nil {
		return nil
	}
	clear(p.values)
	return &p.top
}

// lookup returns where the value of an object's i-th member goes, or nil, and what is wanted of that value.
func (l *level) lookup(i int, name []byte) (*[]byte, *level) {
	if l == nil {
		return nil, nil
	}
	if i == len(l.recent) {
		l.recent = append(l.recent, namedMember{})
	}
	m := &l.recent[i]
	if m.name != string(name) {
		m.name = string(name)
		m.wanted = l.wanted[fold(m.name)]
		if w := m.wanted; w != nil {
			if w.spelling != "" && w.spelling != m.name && !slices.Contains(w.owner.twoCased, fold(m.name)) {
				w.owner.twoCased = append(w.owner.twoCased, fold(m.name))
			}
			w.spelling = m.name
		}
	}
	switch w := m.wanted; {
	case w == nil:
		return nil, nil
	case w.into == nil:
		return nil, w.inner
	default:
		return &w.into.values[w.slot], w.inner
	}
}

// fieldOf returns the value of the first of some fields that valid JSON has, or nil.
func fieldOf(record []byte, fields ...string) []byte {
	var p picker
	for _, field := range fields {
		p.want(field)
	}
	new(scanner).hash(record, &p)
	p.preferExact(record, fields)
	for _, value := range p.values {
		if value != nil {
			return value
		}
	}
	return nil
}

// preferExact gives each of some wanted fields the value that a record has under its very spelling, if it has one.
func (p *picker) preferExact(record []byte, fields []string) {
	for _, field := range fields {
		if value := p.exact(record, field); value != nil {
			p.values[p.want(field)] = value
		}
	}
}

// exact returns what a record has under a field's very spelling, if the scanner may have left another value: it leaves
// the later of id and ID. Otherwise it is nil.
func (p *picker) exact(record []byte, field string) []byte {
	if !slices.ContainsFunc(p.twoCased, func(name string) bool { return strings.Contains(fold(field), name) }) {
		return nil
	}
	return exactField(record, field)
}

func exactField(object []byte, field string) []byte {
	values := members(object)
	value := []byte(values[field])
	for i := 0; i < len(field) && value == nil; i++ {
		if field[i] == '.' {
			value = exactField(Member(values, field[:i]), field[i+1:])
		}
	}
	return value
}
