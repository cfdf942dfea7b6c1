package feed

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

const (
	// MaxShapeBytes and maxShapeMembers bound the work of learning a shape: none is learnt from a larger record.
	MaxShapeBytes   = 16 << 10
	maxShapeMembers = 500
	// maxShapes bounds the comparisons that a record of yet another shape costs.
	maxShapes = 8
)

// shape is what records have in common: the text of the first of them, less the
// values in which later ones differed. Those are its holes.
//
// A record that fits is checked, hashed, spooled and stored by its holes alone.
type shape struct {
	text []byte
	// members are those of the record and of the objects in it, each before the object that holds it. The last is the record.
	members []*member
	// leaves are the members that are not objects, and holes those of them that have differed.
	leaves, holes []*member
	// open are the holes and the objects around them; picked are the members that a picker wants.
	open, picked []*member

	// version counts how often holes were added, and records how many of a batch fitted.
	version, records int
	template         *Template
}

// member is a name and its value in a shape's text.
type member struct {
	name       []byte // As the scanner hashes it.
	start, end int
	depth      int
	hash       Hash
	pickedInto *[]byte

	// holeSince is the shape's version that made it a hole, or zero.
	holeSince int
	// holesBefore and holesThrough count the holes up to its start and its end.
	holesBefore, holesThrough int
	// fixed is the sum of an object's members that have no hole in them.
	fixed Hash
}

// hole is where a record has its value for a shape's hole.
type hole struct{ start, end int }

// newShape takes a record, and the members that the scanner listed in it.
func newShape(record []byte, members []*member) *shape {
	s := &shape{text: slices.Clone(record), members: append(members, &member{end: len(record)})}
	for _, m := range members {
		if !s.isObject(m) {
			s.leaves = append(s.leaves, m)
		}
		if m.pickedInto != nil {
			s.picked = append(s.picked, m)
		}
	}
	s.arrange()
	return s
}

func (s *shape) isObject(m *member) bool { return s.text[m.start] == '{' }

// arrange works out what follows from the set of holes.
func (s *shape) arrange() {
	s.holes, s.open, s.template = nil, nil, nil
	var fixed [maxDepth + 2]Hash
	for _, m := range s.members {
		if m.holeSince > 0 {
			s.holes = append(s.holes, m)
		}
		m.holesBefore, _ = slices.BinarySearchFunc(s.holes, m.start, func(h *member, start int) int { return h.start - start })
		m.holesThrough = len(s.holes)
		m.fixed, fixed[m.depth+1] = fixed[m.depth+1], Hash{}
		if m.holesThrough > m.holesBefore || m.depth == 0 {
			s.open = append(s.open, m)
		} else {
			fixed[m.depth].add(m.hash)
		}
	}
}

// widen makes holes of the leaves in which a record differs. values are its own for every leaf.
func (s *shape) widen(record []byte, values []hole) {
	s.version++
	for i, m := range s.leaves {
		if m.holeSince == 0 && !bytes.Equal(record[values[i].start:values[i].end], s.text[m.start:m.end]) {
			m.holeSince = s.version
		}
	}
	s.arrange()
}

// fit says how much of in is a record that is the shape's text with other values for the given leaves, or zero.
// It leaves those in p.holes. Unless in is known to be valid JSON, only plain values fit.
func (p *parser) fit(s *shape, leaves []*member, in []byte, isValid bool) int {
	p.in, p.holes, p.deepest = in, p.holes[:0], 0
	at, from := 0, 0
	for _, m := range leaves {
		if !bytes.HasPrefix(in[at:], s.text[from:m.start]) {
			return 0
		}
		at += m.start - from
		end := at + plainValue(in[at:])
		if end == at {
			if !isValid || in[at] != '"' && in[at] != '[' {
				return 0
			}
			p.at, p.depth, p.canonical = at, m.depth, p.canonical[:0]
			p.value(nil)
			end = p.at
		}
		p.holes = append(p.holes, hole{at, end})
		at, from = end, m.end
	}
	if !bytes.HasPrefix(in[at:], s.text[from:]) {
		return 0
	}
	p.in = in[:at+len(s.text)-from]
	return len(p.in)
}

// pickFitted gives the pickers their values from the record that fitted last.
func (p *parser) pickFitted() {
	s := p.shape
	shift := func(holes int) int {
		if holes == 0 {
			return 0
		}
		return p.holes[holes-1].end - s.holes[holes-1].end
	}
	p.element.reset()
	for _, m := range s.picked {
		*m.pickedInto = p.in[m.start+shift(m.holesBefore) : m.end+shift(m.holesThrough)]
	}
}

// hashFitted returns what the scanner would for the record that fitted last.
func (p *parser) hashFitted() (hash Hash) {
	s := p.shape
	for _, m := range s.open {
		if s.isObject(m) {
			sum := &p.sums[m.depth+1]
			sum.add(m.fixed)
			p.canonical = append(sum.appendTo(append(append(p.canonical[:0], m.name...), '{')), terminator)
			hash, *sum = hashOf(p.canonical), Hash{}
		} else if h := p.holes[m.holesBefore]; bytes.Equal(p.in[h.start:h.end], s.text[m.start:m.end]) {
			hash = m.hash
		} else {
			p.at, p.depth, p.canonical = h.start, m.depth, append(p.canonical[:0], m.name...)
			p.value(nil)
			hash = hashOf(p.canonical)
		}
		p.sums[m.depth].add(hash)
	}
	return hash
}

// plainValue returns the length of the valid JSON that starts in, if that is a word, a number
// without an exponent or a string without escapes. Otherwise it returns zero.
func plainValue(in []byte) int {
	if len(in) == 0 {
		return 0
	}
	switch in[0] {
	case '"':
		var bits byte
		for i, c := range in[1:] {
			if c == '"' && (bits < utf8.RuneSelf || utf8.Valid(in[:i+1])) {
				return i + 2
			} else if c < ' ' || c == '\\' || c == '"' {
				break
			}
			bits |= c
		}
		return 0
	case 't', 'f', 'n':
		for _, word := range [...]string{"false", "true", "null"} {
			if len(in) >= len(word) && string(in[:len(word)]) == word {
				return len(word)
			}
		}
		return 0
	}

	start := 0
	if in[0] == '-' {
		start = 1
	}
	end := digitsEnd(in, start)
	if end == start || in[start] == '0' && end > start+1 {
		return 0
	}
	if end < len(in) && in[end] == '.' {
		if fraction := digitsEnd(in, end+1); fraction > end+1 {
			return fraction
		}
		return 0
	}
	return end
}

func digitsEnd(in []byte, at int) int {
	for at < len(in) && in[at]-'0' < 10 {
		at++
	}
	return at
}
