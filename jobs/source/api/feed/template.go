package feed

import "bytes"

const (
	// separator parts the values for a template. JSON text never holds it.
	separator = 0x1f
	// minRecords is how many records of a batch must fit a shape for them to be stored by its template.
	minRecords = 8
)

// Template is a shape as the database keeps it: a text for SQL's format(), with %s for each variable.
type Template struct {
	ID   [16]byte
	Text string
}

// stored returns the shape's template, or nil if its records are stored whole.
func (s *shape) stored() *Template {
	if s == nil || s.records < minRecords {
		return nil
	}
	if s.template == nil {
		var text []byte
		from := 0
		for _, m := range s.variables {
			text = append(append(text, bytes.ReplaceAll(s.text[from:m.start], []byte("%"), []byte("%%"))...), "%s"...)
			from = m.end
		}
		text = append(text, bytes.ReplaceAll(s.text[from:], []byte("%"), []byte("%%"))...)
		s.template = &Template{ID: hashOf(text).UUID(), Text: string(text)}
	}
	return s.template
}

// appendVariables adds the values that the record which fitted last has for its shape's variables.
func (p *parser) appendVariables(values []byte) []byte {
	for i, value := range p.values {
		if i > 0 {
			values = append(values, separator)
		}
		values = append(values, value.of(p.in)...)
	}
	return values
}

// appendFilled adds the record that had these values for the variables of one of the shape's versions.
func (s *shape) appendFilled(record, values []byte, version int) []byte {
	from := 0
	for _, m := range s.variables {
		if m.variableSince <= version {
			var value []byte
			value, values, _ = bytes.Cut(values, []byte{separator})
			record, from = append(append(record, s.text[from:m.start]...), value...), m.end
		}
	}
	return append(record, s.text[from:]...)
}
