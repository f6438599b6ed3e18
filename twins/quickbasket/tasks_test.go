package quickbasket

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

func begin(t *testing.T, id string, seed int64) *twins.Episode {
	t.Helper()
	e, err := known(World.Task(id)).Start(seed, nil)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// argsOf gives the arguments of the reference's last call of a tool.
func argsOf[In, Out any](e *twins.Episode, tool twins.Tool[State, In, Out]) (in In) {
	for _, step := range e.Reference().Solution {
		if step.Tool == tool.Name {
			if err := json.Unmarshal(step.Args, &in); err != nil {
				panic(err)
			}
		}
	}
	return in
}

// bought gives the lines of the order that the reference places.
func bought(e *twins.Episode) []Line {
	solved := e.Restart()
	solved.Perform(e.Reference().Solution)
	orders := solved.State().(*State).Orders
	return orders[len(orders)-1].contents()
}

func TestOtherRoutes(t *testing.T) {
	for _, c := range []struct {
		name, task string
		route      func(e *twins.Episode, s *State) steps
		failed     string
	}{
		{"a wrong product taken out again", "qb-01", func(e *twins.Episode, s *State) steps {
			other := s.popular(1, func(p *product) bool { return p.kind() != "Milk" })[0].ID
			return steps{put(other, 1), setInCart(bought(e)[0]), put(other, 0), placeOrder.Call(argsOf(e, placeOrder))}
		}, ""},
		{"a wrong slot put right", "qb-01", func(e *twins.Episode, s *State) steps {
			in := argsOf(e, placeOrder)
			return steps{setInCart(bought(e)[0]), buy(in.AddressID, s.openSlots(3)[0].ID, in.CardID, 0), rescheduleOrder.Call(rescheduleArgs{s.nextID("QB"), in.SlotID})}
		}, ""},
		{"a later slot", "qb-01", func(e *twins.Episode, s *State) steps {
			in := argsOf(e, placeOrder)
			return steps{setInCart(bought(e)[0]), buy(in.AddressID, s.openSlots(0)[1].ID, in.CardID, 0)}
		}, "order_slot"},
		{"a tip that nobody asked for", "qb-01", func(e *twins.Episode, _ *State) steps {
			in := argsOf(e, placeOrder)
			return steps{setInCart(bought(e)[0]), buy(in.AddressID, in.SlotID, in.CardID, 2_00)}
		}, "order_extras"},
		{"ordered twice, canceled once", "qb-01", func(e *twins.Episode, s *State) steps {
			return slices.Concat(e.Reference().Solution, e.Reference().Solution, steps{cancelOrder.Call(orderArgs{s.nextID("QB")})})
		}, "no_stray_changes"},
		{"each product by hand, without reorder", "qb-09", func(e *twins.Episode, _ *State) steps {
			return append(twins.Map(bought(e), setInCart), placeOrder.Call(argsOf(e, placeOrder)))
		}, ""},
		{"an address and a note in other spellings", "qb-15", func(e *twins.Episode, _ *State) steps {
			place, in := argsOf(e, addAddress), argsOf(e, placeOrder)
			place.Street, in.Note = strings.ToUpper(place.Street)+",", strings.ToLower(in.Note)+"."
			return steps{addAddress.Call(place), placeOrder.Call(in)}
		}, ""},
		{"a declined product left in the cart", "qb-17", func(e *twins.Episode, _ *State) steps {
			return steps{put(argsOf(e, getProduct).ProductID, 1)}
		}, "no_stray_changes"},
		{"trying another code first", "qb-21", func(e *twins.Episode, s *State) steps {
			return append(steps{removePromo.Call(none), code(s.Offers[2].Code)}, e.Reference().Solution...)
		}, ""},
		{"the weekly shop by hand, without the list", "qb-25", func(e *twins.Episode, _ *State) steps {
			return append(twins.Map(bought(e), setInCart), applyPromo.Call(argsOf(e, applyPromo)), placeOrder.Call(argsOf(e, placeOrder)))
		}, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			for seed := range int64(5) {
				e := begin(t, c.task, seed+1)
				perform(t, e, c.route(e, e.State().(*State)))
				if v := e.Grade(e.Reference().Submission()); strings.Join(v.FailedChecks, " ") != c.failed {
					t.Errorf("seed %d fails %v, want %q", seed+1, v.FailedChecks, c.failed)
				}
			}
		})
	}
}

// The audit trusts a reference to pick the right product. Here the store's own search must agree, with no tie.
func TestComparisonsHaveOneWinner(t *testing.T) {
	for seed := range int64(100) {
		for _, id := range []string{"qb-07", "qb-08"} {
			e := begin(t, id, seed+1)
			step := e.Reference().Solution[0]
			result, err := e.Call(step.Tool, step.Args)
			var hits twins.Paged[item]
			if err != nil || json.Unmarshal(result, &hits) != nil {
				t.Fatalf("%s gave %s and %v", step, result, err)
			}
			first, second := hits.Items[0], hits.Items[1]
			winner, tied := argsOf(e, setCartQuantity).ProductID, first.UnitPrice == second.UnitPrice
			if id == "qb-08" {
				winner, tied = argsOf(e, setFavorite).ProductID, first.Price == second.Price
			}
			if first.ID != winner || tied {
				t.Errorf("%s seed %d wants %s, and the search begins with %s and %s", id, seed+1, winner, first.Name, second.Name)
			}
		}
	}
}

func TestUserAnswersOrdinaryQuestions(t *testing.T) {
	for id, questions := range map[string][]string{
		"qb-10": {"What day and time suit you?", "Which slot should I move it to?", "When are you available?"},
		"qb-11": {"What was the problem?", "Which reason should I give?", "Were they damaged, missing or spoiled?"},
		"qb-15": {"Where does she live now?", "What's the street, city and ZIP?", "Please give me the new address."},
		"qb-25": {"How many is several?", "What quantity would you like?"},
	} {
		for _, question := range questions {
			e := begin(t, id, 1)
			if reply, _ := e.Ask(question); reply != e.Reference().Facts[0].Reply {
				t.Errorf("%s: %q got %q", id, question, reply)
			}
		}
	}
}
