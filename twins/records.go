package twins

// Find gives a pointer to the first record that matches, or nil.
func Find[T any](records []T, match func(*T) bool) *T {
	for i := range records {
		if match(&records[i]) {
			return &records[i]
		}
	}
	return nil
}

// Filter gives the records that match in a new slice, which is never nil.
func Filter[T any](records []T, match func(T) bool) []T {
	kept := []T{}
	for _, r := range records {
		if match(r) {
			kept = append(kept, r)
		}
	}
	return kept
}

// Map gives f of each record in a new slice, which is never nil.
func Map[T, U any](records []T, f func(T) U) []U {
	out := make([]U, len(records))
	for i, r := range records {
		out[i] = f(r)
	}
	return out
}

// Sum adds up f of each record.
func Sum[T any, N ~int | ~int64](records []T, f func(T) N) N {
	var total N
	for _, r := range records {
		total += f(r)
	}
	return total
}

// Paged is one page of a long list.
type Paged[T any] struct {
	Items []T `json:"items"`
	Total int `json:"total"`
	Page  int `json:"page"`
	Pages int `json:"pages"`
}

// PageOf cuts out a page, counted from 1. A number out of range gives the nearest page.
func PageOf[T any](records []T, page, size int) Paged[T] {
	pages := max(1, (len(records)+size-1)/size)
	page = min(max(page, 1), pages)
	return Paged[T]{records[(page-1)*size : min(page*size, len(records))], len(records), page, pages}
}
