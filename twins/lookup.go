package twins

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// idOf reads the ID field that makes a struct a record.
func idOf[T any]() func(*T) string {
	field, _ := reflect.TypeFor[T]().FieldByName("ID")
	return func(record *T) string { return reflect.ValueOf(record).Elem().FieldByIndex(field.Index).String() }
}

// ByID gives the record whose ID field has this value, or nil.
func ByID[T any](records []T, id string) *T {
	key := idOf[T]()
	return Find(records, func(record *T) bool { return key(record) == id })
}

// Lookup is ByID for a tool: it refuses an id that no record of this kind ("order") has.
func Lookup[T any](records []T, kind, id string) (*T, error) {
	return Found(ByID(records, id), kind, id)
}

// Found gives a record that was searched for, or the refusal if it is nil.
func Found[T any](record *T, kind, id string) (*T, error) {
	switch {
	case record != nil:
		return record, nil
	case id == "":
		return nil, Refuse("No %s is chosen yet.", kind)
	}
	return nil, Refuse("There is no %s %q.", kind, id)
}

// NextID gives the prefix with a number above all of these records': "INV-1043".
func NextID[T any](records []T, prefix string) string {
	key, highest := idOf[T](), 0
	for i := range records {
		n, _ := strconv.Atoi(strings.TrimPrefix(key(&records[i]), prefix))
		highest = max(highest, n)
	}
	return prefix + strconv.Itoa(highest+1)
}

// Added gives the record that follows the first n, or an empty one: what a goal checks when a task appends one.
func Added[T any](records []T, n int) T {
	if len(records) <= n {
		return *new(T)
	}
	return records[n]
}

// Matches reports whether each word of a search query is in one of the texts, in any letter case.
func Matches(query string, texts ...string) bool {
	all := strings.ToLower(strings.Join(texts, " "))
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(query)), func(word string) bool { return !strings.Contains(all, word) })
}

// By orders records by a value, for slices.SortStableFunc and its like.
func By[T any, V cmp.Ordered](value func(T) V) func(a, b T) int {
	return func(a, b T) int { return cmp.Compare(value(a), value(b)) }
}

// InWords lists things as a sentence does: "a, b and c", or "nothing".
func InWords(things []string) string {
	if last := len(things) - 1; last > 0 {
		return strings.Join(things[:last], ", ") + " and " + things[last]
	}
	return cmp.Or(strings.Join(things, ""), "nothing")
}
