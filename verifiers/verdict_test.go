package verifiers

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

type order struct {
	ID     string   `json:"id"`
	Status string   `json:"status"`
	Notes  []string `json:"notes"`
}

type line struct {
	Product  string `json:"product" diff:"key"`
	Quantity int    `json:"quantity"`
}

type shop struct {
	Orders []order         `json:"orders"`
	Cart   []line          `json:"cart"`
	Liked  map[string]bool `json:"liked"`
	Next   int             `diff:"-"`
}

func changesOf(edit func(*shop)) []Change {
	fresh := func() *shop {
		return &shop{Orders: []order{{ID: "o1", Status: "open"}, {ID: "o2", Status: "open"}}, Cart: []line{{"tea", 1}}, Liked: map[string]bool{}}
	}
	after := fresh()
	edit(after)
	return Diff(fresh(), after)
}

func TestDiff(t *testing.T) {
	for want, edit := range map[string]func(*shop){
		`[]`: func(s *shop) { slices.Reverse(s.Orders); s.Next++; s.Orders[0].Notes = []string{} },
		`[orders/o2/status went from "open" to "sent"]`:                    func(s *shop) { s.Orders[1].Status = "sent" },
		`[orders/o1 was removed]`:                                          func(s *shop) { s.Orders = s.Orders[1:] },
		`[cart/tea was added: {"product":"tea","quantity":1}]`:             func(s *shop) { s.Cart = append(s.Cart, s.Cart[0]) },
		`[cart/tea/quantity went from 1 to 2 liked/a%2Fb was added: true]`: func(s *shop) { s.Cart[0].Quantity++; s.Liked["a/b"] = true },
	} {
		if got := fmt.Sprint(changesOf(edit)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestStrayChanges(t *testing.T) {
	add := func(ids ...string) func(*shop) {
		return func(s *shop) {
			for _, id := range ids {
				s.Orders = append(s.Orders, order{ID: id})
			}
		}
	}
	asked := changesOf(func(s *shop) { add("o3")(s); s.Cart = append(s.Cart, line{"jam", 1}); s.Orders[0].Status = "sent" })
	for name, c := range map[string]struct {
		edit  func(*shop)
		stray string
	}{
		"part of the task":     {func(s *shop) { s.Orders[0].Status = "sent" }, ""},
		"under another number": {add("o9"), ""},
		"tolerated":            {func(s *shop) { s.Liked["tea"] = true }, ""},
		"one too many":         {add("o3", "o4"), "orders/o4 was added"},
		"another record":       {func(s *shop) { s.Orders[1].Status = "sent" }, `orders/o2/status went from "open" to "sent"`},
		"another natural key":  {func(s *shop) { s.Cart = append(s.Cart, line{"ham", 1}) }, "cart/ham was added"},
		"removed, not changed": {func(s *shop) { s.Orders = s.Orders[1:] }, "orders/o1 was removed"},
	} {
		if got := NoStrayChanges(changesOf(c.edit), asked, []string{"liked/*"}); got.Passed != (c.stray == "") || !strings.Contains(got.Detail, c.stray) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestScore(t *testing.T) {
	won, missed := Goal{Check: Check{Passed: true}}, Goal{}
	kept, broken := Goal{Check{Passed: true}, true}, Goal{HeldAtStart: true}
	for name, c := range map[string]struct {
		goals  []Goal
		guard  bool
		score  float64
		passed bool
	}{
		"all":                {[]Goal{won, won, kept}, true, 1, true},
		"half":               {[]Goal{won, missed, kept}, true, 0.5, false},
		"nothing done":       {[]Goal{missed, kept}, true, 0, false},
		"broke what held":    {[]Goal{won, broken}, true, 0.5, false},
		"failed a guard":     {[]Goal{won}, false, 0, false},
		"nothing to be done": {[]Goal{kept}, true, 0, false},
	} {
		if v := Judge(c.goals, []Check{{Passed: c.guard}}); v.Score != c.score || v.Passed != c.passed {
			t.Errorf("%s: score %v, passed %t", name, v.Score, v.Passed)
		}
	}
}
