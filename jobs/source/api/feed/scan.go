package feed

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/zeebo/xxh3"
)

// Hash is a 128-bit digest. Sums of hashes do not depend on order.
type Hash struct{ hi, lo uint64 }

func hashOf(b []byte) Hash {
	h := xxh3.Hash128(b)
	return Hash{h.Hi, h.Lo}
}

func (h *Hash) add(other Hash) { h.hi, h.lo = h.hi+other.hi, h.lo+other.lo }

func (h Hash) appendTo(b []byte) []byte {
	return binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(b, h.hi), h.lo)
}

// UUID is the hash as the database stores it.
func (h Hash) UUID() (id [16]byte) {
	h.appendTo(id[:0])
	return id
}

func (h Hash) String() string { return fmt.Sprintf("%016x%016x", h.hi, h.lo) }

// scanner hashes one JSON value and picks its fields, in a single pass that
// allocates nothing. The value must be valid: jsontext has read it before.
//
// Key order, white space, the spelling of escapes and the zeros that end a
// decimal do not change the hash. ODS stores it, so this must never change.
type scanner struct {
	in        []byte
	at        int
	canonical []byte

	depth, deepest int

	// members collects those that are outside arrays, unless it is nil.
	members []*member
}

const terminator = 0xff // Never part of UTF-8.

func (s *scanner) hash(value []byte, p *picker) Hash {
	s.in, s.at, s.canonical, s.depth, s.deepest = value, 0, s.canonical[:0], 0, 0
	s.value(p.reset())
	return hashOf(s.canonical)
}

// next skips white space and separators, and returns the byte after them.
func (s *scanner) next() byte {
	for {
		if c := s.in[s.at]; c > ' ' && c != ',' && c != ':' {
			return c
		}
		s.at++
	}
}

func (s *scanner) value(p *level) {
	switch s.next() {
	case '{':
		s.descend()
		s.object(p)
		s.depth--
	case '[':
		s.descend()
		members := s.members
		s.canonical, s.members = append(s.canonical, '['), nil
		for s.at++; s.next() != ']'; {
			s.value(nil)
		}
		s.at, s.members = s.at+1, members
		s.depth--
	case '"':
		s.text()
	default:
		s.literal()
	}
	s.canonical = append(s.canonical, terminator)
}

func (s *scanner) descend() {
	s.depth++
	s.deepest = max(s.deepest, s.depth)
}

func (s *scanner) object(p *level) {
	var sum Hash
	base := len(s.canonical)
	s.at++
	for i := 0; s.next() != '}'; i++ {
		s.text()
		into, inner := p.lookup(i, s.canonical[base+1:])
		s.canonical = append(s.canonical, terminator)
		s.next()
		start, nameEnd := s.at, len(s.canonical)
		s.value(inner)
		if into != nil {
			*into = s.in[start:s.at]
		}
		hash := hashOf(s.canonical[base:])
		sum.add(hash)
		if s.members != nil {
			name := bytes.Clone(s.canonical[base:nameEnd])
			s.members = append(s.members, &member{
				name: name, extent: extent{start, s.at}, depth: s.depth, hash: hash, pickedInto: into,
			})
		}
		s.canonical = s.canonical[:base]
	}
	s.at++
	s.canonical = sum.appendTo(append(s.canonical, '{'))
}

func (s *scanner) text() {
	in, end, escaped := s.in, s.at+1, false
	for ; in[end] != '"'; end++ {
		if in[end] == '\\' {
			escaped = true
			end++
		}
	}
	if escaped {
		s.canonical, _ = jsontext.AppendUnquote(append(s.canonical, '"'), in[s.at:end+1])
	} else {
		s.canonical = append(s.canonical, in[s.at:end]...)
	}
	s.at = end + 1
}

func (s *scanner) literal() {
	in, end, decimal := s.in, s.at, false
	for ; end < len(in) && in[end] > ',' && in[end] != '}' && in[end] != ']' || end < len(in) && in[end] == '+'; end++ {
		decimal = in[end] == '.' || decimal && in[end] <= '9'
	}
	number := in[s.at:end]
	if decimal {
		number = bytes.TrimSuffix(bytes.TrimRight(number, "0"), []byte("."))
	}
	s.canonical, s.at = append(s.canonical, number...), end
}
