// Package verifiers grades an episode from its states alone: what changed,
// whether the goals hold, and whether the answer is right.
package verifiers

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Change is one difference between two states.
type Change struct {
	// Path is made of JSON field names and record keys: "orders/o-7/status".
	Path string
	// Before is nil for an added record, and After is nil for a removed one.
	Before, After any
	// Numbered marks a record whose key the world hands out, so that the key
	// depends on the route taken and says nothing about the record.
	Numbered bool
}

// Diff lists the differences between two values of one type.
//
// A slice of structs that have an ID field, or a field tagged `diff:"key"`, is
// a set of records: they are matched by key, in any order. Other slices are
// compared whole. Fields tagged `diff:"-"` are left out.
func Diff(before, after any) []Change {
	var d differ
	d.compare(reflect.ValueOf(before), reflect.ValueOf(after))
	return d.changes
}

type differ struct {
	path    []string
	changes []Change
}

func (d *differ) compare(a, b reflect.Value) {
	switch a.Kind() {
	case reflect.Pointer:
		if !a.IsNil() && !b.IsNil() {
			d.compare(a.Elem(), b.Elem())
		} else if a.IsNil() != b.IsNil() {
			d.note(a, b, false)
		}
	case reflect.Struct:
		for _, f := range layoutOf(a.Type()).graded {
			d.within(f.name, a.Field(f.index), b.Field(f.index), false)
		}
	case reflect.Map:
		d.records(entries(a), entries(b), false)
	case reflect.Slice:
		if l := recordLayout(a.Type().Elem()); l != nil {
			d.records(l.keyed(a), l.keyed(b), l.numbered)
		} else if a.Len()+b.Len() > 0 && !reflect.DeepEqual(a.Interface(), b.Interface()) {
			d.note(a, b, false)
		}
	default:
		if !a.Equal(b) {
			d.note(a, b, false)
		}
	}
}

// within compares two values under one more path segment. Either may be missing.
func (d *differ) within(segment string, a, b reflect.Value, numbered bool) {
	d.path = append(d.path, segment)
	if a.IsValid() && b.IsValid() {
		d.compare(a, b)
	} else {
		d.note(a, b, numbered)
	}
	d.path = d.path[:len(d.path)-1]
}

type record struct {
	key   string
	value reflect.Value
}

func (d *differ) records(before, after []record, numbered bool) {
	for len(before) > 0 && len(after) > 0 && before[0].key == after[0].key {
		d.within(before[0].key, before[0].value, after[0].value, numbered)
		before, after = before[1:], after[1:]
	}
	// A key may repeat; its records then pair up in order, so that none goes unseen.
	unmatched := make(map[string][]int, len(after))
	for i, r := range after {
		unmatched[r.key] = append(unmatched[r.key], i)
	}
	for _, r := range before {
		var now reflect.Value
		if places := unmatched[r.key]; len(places) > 0 {
			now, after[places[0]].value = after[places[0]].value, reflect.Value{}
			unmatched[r.key] = places[1:]
		}
		d.within(r.key, r.value, now, numbered)
	}
	for _, r := range after {
		if r.value.IsValid() {
			d.within(r.key, reflect.Value{}, r.value, numbered)
		}
	}
}

func (d *differ) note(a, b reflect.Value, numbered bool) {
	plain := func(v reflect.Value) any {
		if !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() {
			return nil
		}
		return v.Interface()
	}
	segments := make([]string, len(d.path))
	for i, s := range d.path {
		segments[i] = strings.ReplaceAll(s, "/", "%2F")
	}
	d.changes = append(d.changes, Change{strings.Join(segments, "/"), plain(a), plain(b), numbered})
}

func entries(m reflect.Value) []record {
	records := make([]record, 0, m.Len())
	for key, value := range m.Seq2() {
		records = append(records, record{keyText(key), value})
	}
	slices.SortFunc(records, func(a, b record) int { return strings.Compare(a.key, b.key) })
	return records
}

func keyText(key reflect.Value) string {
	if key.Kind() == reflect.String {
		return key.String()
	}
	return fmt.Sprint(key.Interface())
}

// layout is what Diff needs to know of a struct type.
type layout struct {
	graded   []field
	key      int // -1 when the struct is no record
	numbered bool
}

type field struct {
	index int
	name  string
}

var layouts sync.Map

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{key: -1}
	for i := range t.NumField() {
		f := t.Field(i)
		if !f.IsExported() {
			panic(fmt.Sprintf("verifiers: %s.%s is unexported, so a change to it could not be graded", t, f.Name))
		}
		switch tag := f.Tag.Get("diff"); {
		case tag == "-":
			continue
		case tag == "key":
			l.key, l.numbered = i, false
		case f.Name == "ID" && l.key < 0:
			l.key, l.numbered = i, true
		}
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		if name == "" {
			name = f.Name
		}
		l.graded = append(l.graded, field{i, name})
	}
	layouts.Store(t, l)
	return l
}

func recordLayout(element reflect.Type) *layout {
	if element.Kind() == reflect.Pointer {
		element = element.Elem()
	}
	if element.Kind() != reflect.Struct || layoutOf(element).key < 0 {
		return nil
	}
	return layoutOf(element)
}

func (l *layout) keyed(slice reflect.Value) []record {
	records := make([]record, slice.Len())
	for i := range records {
		value := reflect.Indirect(slice.Index(i))
		records[i] = record{keyText(value.Field(l.key)), value}
	}
	return records
}
