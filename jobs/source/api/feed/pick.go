package feed

// picker keeps the raw values of an object's wanted members, whatever their letter case.
type picker struct {
	slots  map[string]int
	values [][]byte // By slot; nil when the member is absent.

	// inner picks from the object in innerSlot.
	inner     *picker
	innerSlot int

	// Records mostly repeat their members in order, which spares the map.
	recent []namedSlot
}

type namedSlot struct {
	name string
	slot int
}

// want returns the slot for a name. The empty name's slot stays empty.
func (p *picker) want(name string) int {
	if slot, ok := p.slots[fold(name)]; ok {
		return slot
	}
	if p.slots == nil {
		p.slots = map[string]int{}
	}
	if name != "" {
		p.slots[fold(name)] = len(p.values)
	}
	p.values = append(p.values, nil)
	return len(p.values) - 1
}

func (p *picker) reset() {
	if p != nil {
		clear(p.values)
		p.inner.reset()
	}
}

// lookup returns where the value of an object's i-th member goes, or nil, and the picker for that value.
func (p *picker) lookup(i int, name []byte) (*[]byte, *picker) {
	if p == nil {
		return nil, nil
	}
	if i == len(p.recent) {
		p.recent = append(p.recent, namedSlot{slot: -1})
	}
	m := &p.recent[i]
	if m.name != string(name) {
		m.name = string(name)
		var ok bool
		if m.slot, ok = p.slots[fold(m.name)]; !ok {
			m.slot = -1
		}
	}
	switch m.slot {
	case -1:
		return nil, nil
	case p.innerSlot:
		return &p.values[m.slot], p.inner
	}
	return &p.values[m.slot], nil
}
