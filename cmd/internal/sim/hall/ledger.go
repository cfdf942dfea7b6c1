package hall

import (
	"cmp"
	"reflect"
	"slices"
	"sort"
)

// entry is the current state of one record. Its value is a struct that is replaced, never changed,
// so that a page can be rendered after the lock is released.
type entry struct {
	id     int64
	at     moment
	value  any
	listed bool
	// pinned says that a test changed the record, so the simulation leaves it alone.
	pinned bool
}

// ledger holds the records of one entity at one site.
type ledger struct {
	byID   map[int64]*entry
	listed []*entry // by time, then id
}

// put adds or replaces a record on behalf of the simulation.
func (l *ledger) put(value any) {
	id := reflect.ValueOf(value).FieldByName("ID").Int()
	e := l.byID[id]
	if e == nil {
		e = &entry{id: id}
		l.byID[id] = e
	}
	if !e.pinned {
		l.set(e, value)
	}
}

// drop takes a record off the list on behalf of the simulation.
func (l *ledger) drop(id int64) {
	if e := l.byID[id]; e != nil && !e.pinned {
		l.unlist(e)
	}
}

func (l *ledger) set(e *entry, value any) {
	var at moment
	if field := reflect.ValueOf(value).FieldByName("At"); field.IsValid() {
		at = moment(field.Int())
	}
	if at != e.at {
		l.unlist(e)
	}
	e.at, e.value = at, value
	if !e.listed {
		l.listed, e.listed = slices.Insert(l.listed, l.position(e), e), true
	}
}

func (l *ledger) unlist(e *entry) {
	if e.listed {
		i := l.position(e)
		l.listed, e.listed = slices.Delete(l.listed, i, i+1), false
	}
}

func (l *ledger) position(e *entry) int {
	i, _ := slices.BinarySearchFunc(l.listed, e, func(a, b *entry) int {
		return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.id, b.id))
	})
	return i
}

// between returns the listed records of a half-open window.
func (l *ledger) between(from, to moment) []*entry {
	first := func(t moment) int {
		return sort.Search(len(l.listed), func(i int) bool { return l.listed[i].at >= t })
	}
	return l.listed[first(from):first(max(from, to))]
}

// values returns the records of entries that are all of one type.
func values[T any](entries []*entry) []T {
	list := make([]T, len(entries))
	for i, e := range entries {
		list[i] = e.value.(T)
	}
	return list
}

// shifted returns a copy of a record with all its times moved.
func shifted[T any](record T, by moment) T {
	v := editable(record)
	for _, field := range v.Fields() {
		if field.Type() == reflect.TypeFor[moment]() && field.Int() != 0 {
			field.SetInt(field.Int() + int64(by))
		}
	}
	return v.Interface().(T)
}

// editable returns an addressable copy of a record.
func editable(record any) reflect.Value {
	v := reflect.New(reflect.TypeOf(record)).Elem()
	v.Set(reflect.ValueOf(record))
	return v
}
