package feed

import (
	"bytes"
	"slices"
)

const (
	// MaxShapeBytes and maxShapeMembers bound the work of learning a shape: none is learnt from a larger record.
	MaxShapeBytes   = 16 << 10
	maxShapeMembers = 500
	// maxShapes bounds the comparisons that a record of yet another shape costs.
	maxShapes = 8
)

// shape is what records have in common: the text of the first of them, less the values in which
// later ones differed. Those members are its variables. After these two records, id is the only one:
//
//	{"id":1,"site":{"name":"North"},"paid":true}
//	{"id":2,"site":{"name":"North"},"paid":true}
//
// A record fits if it is that text with other values for the variables. It is then checked,
// hashed, spooled and stored by those values alone, which are a small part of most records.
type shape struct {
	text []byte

	// members are those of the record and of the objects in it, in the order in which they end.
	// So an object follows its own members, and the last is the record itself. The lists below keep that order.
	members []*member
	// leaves are the members that are not objects. An array is a leaf.
	leaves []*member
	// variables are the leaves that have differed between records.
	variables []*member
	// rehashed are the members whose hash can differ between records: the variables and the objects around them.
	rehashed []*member
	// picked are the members that a picker wants.
	picked []*member

	// version counts how often variables were added. A spooled record has values for those of its version.
	version int
	// records counts the records of the batch that fitted.
	records int
	// template is the database's form of this version, once it has been asked for.
	template *Template
}

// member is a name and its value in a shape's text.
type member struct {
	name       []byte // As the scanner hashes it.
	extent            // Of the value.
	depth      int    // The record is at 0, and its own members at 1.
	hash       Hash   // Of the name and the value.
	pickedInto *[]byte

	// variableSince is the shape's version that made it a variable, or zero while it is constant.
	variableSince int
	// variablesBefore and variablesThrough count the variables up to its start and up to its end.
	variablesBefore, variablesThrough int
	// constantSum is the sum of the hashes of an object's members that have no variable in them.
	constantSum Hash
}

// extent is where a text has a value.
type extent struct{ start, end int }

func (e extent) of(text []byte) []byte { return text[e.start:e.end] }

// newShape takes a record, and the members that the scanner listed in it.
func newShape(record []byte, members []*member) *shape {
	whole := &member{extent: extent{0, len(record)}}
	s := &shape{text: slices.Clone(record), members: append(members, whole)}
	for _, m := range members {
		if !s.isObject(m) {
			s.leaves = append(s.leaves, m)
		}
		if m.pickedInto != nil {
			s.picked = append(s.picked, m)
		}
	}
	s.listVariables()
	s.sumConstants()
	return s
}

func (s *shape) isObject(m *member) bool { return s.text[m.start] == '{' }

// widen makes variables of the leaves in which a record differs. values has the record's value for every leaf.
func (s *shape) widen(record []byte, values []extent) {
	s.version++
	s.template = nil
	for i, m := range s.leaves {
		if m.variableSince == 0 && !bytes.Equal(values[i].of(record), m.of(s.text)) {
			m.variableSince = s.version
		}
	}
	s.listVariables()
	s.sumConstants()
}

// listVariables collects the variables, and tells each member which of them lie before it and in it.
func (s *shape) listVariables() {
	byStart := func(variable *member, start int) int { return variable.start - start }
	s.variables = nil
	for _, m := range s.members {
		if m.variableSince > 0 {
			s.variables = append(s.variables, m)
		}
		m.variablesBefore, _ = slices.BinarySearchFunc(s.variables, m.start, byStart)
		m.variablesThrough = len(s.variables)
	}
}

// sumConstants does the part of the hashing that is the same for all records, and lists the members that are left.
func (s *shape) sumConstants() {
	s.rehashed = nil
	var sums depthSums
	for _, m := range s.members {
		m.constantSum = sums.take(m.depth + 1)
		if m.variablesThrough > m.variablesBefore || m.depth == 0 {
			s.rehashed = append(s.rehashed, m)
		} else {
			sums[m.depth].add(m.hash)
		}
	}
}

// depthSums has, for each depth, the sum of the hashes of the members whose object has not ended yet.
type depthSums [maxDepth + 2]Hash

// take returns the sum at a depth when its object ends, and clears it for the next one.
func (d *depthSums) take(depth int) (sum Hash) {
	sum, d[depth] = d[depth], Hash{}
	return sum
}
