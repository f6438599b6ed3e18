package twins

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
)

// Rand is a world's only source of chance.
type Rand struct{ *rand.Rand }

// NewRand gives the stream for a seed and a purpose; streams of different purposes are unrelated.
func NewRand(seed int64, purpose string) *Rand {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(purpose))
	// Neighbouring seeds are spread apart, or their first draws would be alike.
	return &Rand{rand.New(rand.NewPCG(uint64(seed)*0x9e3779b97f4a7c15, hash.Sum64()))}
}

// Between draws from low to high, both included.
func (r *Rand) Between(low, high int) int { return low + r.IntN(high-low+1) }

// Chance is true this many times in a hundred.
func (r *Rand) Chance(percent int) bool { return r.IntN(100) < percent }

// Pick draws one item.
func Pick[T any](r *Rand, items []T) T { return items[r.IntN(len(items))] }

// Shuffled gives the items in a drawn order, in a new slice.
func Shuffled[T any](r *Rand, items []T) []T {
	out := slices.Clone(items)
	r.Shuffle(len(out), func(i, j int) { out[i], out[j] = out[j], out[i] })
	return out
}

// Sample draws n different items.
func Sample[T any](r *Rand, items []T, n int) []T { return Shuffled(r, items)[:n] }
