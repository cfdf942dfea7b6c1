package feed

import "bytes"

// validity is what is known of a text before it is fitted to a shape.
type validity bool

const (
	validJSON validity = true  // A decoder has read it.
	unchecked validity = false // It is what follows in a file, and may be anything.
)

// fit returns the size of the record that starts in, if that is the shape's text with other values
// for the given leaves. Otherwise it returns zero. It leaves the record in p.in, and the values in p.values.
func (p *parser) fit(s *shape, leaves []*member, in []byte, known validity) int {
	p.in, p.values, p.deepest = in, p.values[:0], 0
	at, matched := 0, 0 // How far in and the shape's text have been compared.
	for _, m := range leaves {
		constant := s.text[matched:m.start]
		if !bytes.HasPrefix(in[at:], constant) {
			return 0
		}
		at += len(constant)
		size := plainValue(in[at:])
		if size == 0 && known == validJSON {
			size = p.scanLeaf(at, m.depth)
		}
		if size == 0 {
			return 0
		}
		p.values = append(p.values, extent{at, at + size})
		at, matched = at+size, m.end
	}
	rest := s.text[matched:]
	if !bytes.HasPrefix(in[at:], rest) {
		return 0
	}
	p.in = in[:at+len(rest)]
	return len(p.in)
}

// scanLeaf returns the size of the string or array at an offset of valid JSON, or zero for any other value.
func (p *parser) scanLeaf(at, depth int) int {
	if p.in[at] != '"' && p.in[at] != '[' {
		return 0
	}
	p.at, p.depth, p.canonical = at, depth, p.canonical[:0]
	p.value(nil)
	return p.at - at
}

// pickFitted gives the pickers their values from the record that fitted last.
func (p *parser) pickFitted() {
	p.record.reset()
	for _, m := range p.shape.picked {
		*m.pickedInto = p.in[m.start+p.shift(m.variablesBefore) : m.end+p.shift(m.variablesThrough)]
	}
}

// shift is how much later the record that fitted last has its text than the shape does, after so many variables.
func (p *parser) shift(variables int) int {
	if variables == 0 {
		return 0
	}
	return p.values[variables-1].end - p.shape.variables[variables-1].end
}

// hashFitted returns what the scanner would for the record that fitted last.
// An object's hash comes from the sum of its members' hashes, so only those that can differ are computed.
func (p *parser) hashFitted() (hash Hash) {
	for _, m := range p.shape.rehashed {
		if p.shape.isObject(m) {
			hash = p.hashObject(m)
		} else {
			hash = p.hashVariable(m)
		}
		p.sums[m.depth].add(hash)
	}
	return hash // The last member is the record.
}

// hashObject spells an object as [scanner.object] does, once the hashes of its members are in p.sums.
func (p *parser) hashObject(m *member) Hash {
	sum := p.sums.take(m.depth + 1)
	sum.add(m.constantSum)
	p.canonical = append(append(p.canonical[:0], m.name...), '{')
	p.canonical = append(sum.appendTo(p.canonical), terminator)
	return hashOf(p.canonical)
}

func (p *parser) hashVariable(m *member) Hash {
	value := p.values[m.variablesBefore]
	if bytes.Equal(value.of(p.in), m.of(p.shape.text)) {
		return m.hash
	}
	p.at, p.depth, p.canonical = value.start, m.depth, append(p.canonical[:0], m.name...)
	p.value(nil)
	return hashOf(p.canonical)
}
