package quickbasket

import (
	"slices"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

const (
	apples = "p-101" // 3 lb
	milk   = "p-132" // 1 gal
)

// smallStore is a world with round numbers: apples at $5, milk at $4 with 3 left, and one order of each status.
func smallStore(t *testing.T) *twins.Episode {
	t.Helper()
	world := twins.New(twins.Spec[State]{
		Seed: seed, Tools: tools, Rules: rules, Invariant: invariant,
		Tasks: []twins.Template[State]{{Plan: func(_ *twins.Rand, s *State) plan {
			s.Today = "2031-03-10"
			s.reprice(productByID[apples], 5_00)
			s.reprice(productByID[milk], 4_00)
			s.listing(productByID[milk]).Stock = 3
			s.Slots = []Slot{
				{"open", Window{"2031-03-11", 8}, 3_99, 100}, {"tight", Window{"2031-03-11", 10}, 3_99, 2}, {"full", Window{"2031-03-11", 12}, 3_99, 0},
			}
			s.Offers = []Offer{
				{Code: "FIVE", Amount: 5_00, Minimum: 25_00, LastDay: "2031-03-10"},
				{Code: "DAIRY", Percent: 15, Category: "dairy", LastDay: "2031-04-01"},
				{Code: "OLD", Percent: 50, LastDay: "2031-03-09"},
			}
			s.Account = Account{
				Addresses: []Address{{ID: "home", Label: "Home"}, {ID: "work", Label: "Work"}}, DefaultAddress: "home",
				Cards: []Card{{ID: "own"}, {ID: "firm", Company: true}, {ID: "old", Name: "Orbit", Expired: true}}, DefaultCard: "own",
				Allergies: []allergen{"milk"},
			}
			order := func(id string, state status, date twins.Date) Order {
				return Order{ID: id, Status: state, Window: Window{date, 8}, Bill: newBill(8_00, 0, 0, 0),
					Lines: []OrderLine{{ProductID: milk, Quantity: 2, Price: 4_00}}}
			}
			s.Orders = []Order{
				order("day8", delivered, "2031-03-02"), order("day7", delivered, "2031-03-03"),
				order("packing", packing, "2031-03-10"), order("booked", scheduled, "2031-03-11"),
			}
			return plan{}
		}}},
	})
	e, err := world.Tasks[0].Start(1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

type steps = []twins.Step

func put(id string, n int) twins.Step { return setInCart(Line{id, n}) }
func code(text string) twins.Step     { return applyPromo.Call(promoArgs{text}) }

func buy(place, slot, card string, tip twins.Money) twins.Step {
	return placeOrder.Call(checkoutArgs{AddressID: place, SlotID: slot, CardID: card, Tip: tip})
}

func refund(order string, n int) twins.Step {
	return requestRefund.Call(refundArgs{order, milk, n, "spoiled"})
}

func perform(t *testing.T, e *twins.Episode, calls steps) {
	t.Helper()
	for i, err := range e.Perform(calls) {
		if (err != nil) != calls[i].MustFail {
			t.Fatalf("%s gave %v", calls[i], err)
		}
	}
}

func TestBills(t *testing.T) {
	for name, c := range map[string]struct {
		cart steps
		tip  twins.Money
		want Bill
	}{
		"fee and tip":                    {steps{put(apples, 2)}, 2_50, Bill{10_00, 0, 3_99, 2_50, 16_49}},
		"at the minimum on the last day": {steps{put(apples, 5), code(" five ")}, 0, Bill{25_00, 5_00, 3_99, 0, 23_99}},
		"one category":                   {steps{put(apples, 1), put(milk, 3), code("DAIRY")}, 0, Bill{17_00, 1_80, 3_99, 0, 19_19}},
		"free delivery before discounts": {steps{put(apples, 12), code("FIVE")}, 0, Bill{60_00, 5_00, 0, 0, 55_00}},
	} {
		t.Run(name, func(t *testing.T) {
			e := smallStore(t)
			perform(t, e, append(c.cart, buy("home", "open", "own", c.tip)))
			if got := e.State().(*State).Orders[4].Bill; got != c.want {
				t.Errorf("the bill is %v, want %v", got, c.want)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	for want, calls := range map[string]steps{
		"We have only 3 of Meadowlark Whole Milk 1 gal left": {put(milk, 4)},
		"is out of stock":                       {put(milk, 3), buy("home", "open", "own", 0), put(milk, 1)},
		"from 0 to 12":                          {put(apples, 13)},
		`There is no product "p-1"`:             {put("p-1", 1)},
		"OLD expired on Mar 9, 2031":            {put(apples, 1), code("OLD")},
		"The cart is $5.00 short":               {put(apples, 4), code("FIVE")},
		"Nothing in the cart qualifies":         {put(apples, 1), code("DAIRY")},
		"Remove FIVE from the cart first":       {put(apples, 5), put(milk, 1), code("FIVE"), code("DAIRY")},
		"The cart is $20.00 short":              {put(apples, 5), code("FIVE"), put(apples, 1), buy("home", "open", "own", 0)},
		"The cart is empty":                     {buy("home", "open", "own", 0)},
		"No delivery slot is chosen yet":        {put(apples, 1), buy("home", "", "own", 0)},
		"12–2 PM is full":                       {put(apples, 1), buy("home", "full", "own", 0)},
		"room for only 2 items":                 {put(apples, 3), buy("home", "tight", "own", 0)},
		"Orbit has expired":                     {put(apples, 1), buy("home", "open", "old", 0)},
		"A tip can be from $0.00 to $50.00":     {put(apples, 1), buy("home", "open", "own", -1)},
		"Order day7 is already delivered":       {cancelOrder.Call(orderArgs{"day7"})},
		"already in that slot":                  {rescheduleOrder.Call(rescheduleArgs{"booked", "open"})},
		"has not been delivered":                {refund("booked", 1)},
		"from 1 to the 2 delivered":             {refund("day7", 3)},
		"has already been requested":            {refund("day7", 1), refund("day7", 1)},
		"Home is your default address":          {removeAddress.Call(addressArgs{"home"})},
		"Enter a ZIP code of five digits":       {addAddress.Call(newAddressArgs{"Gym", "1 Heron Lane", "Eastwick", "4100"})},
		"already have an address called work":   {addAddress.Call(newAddressArgs{"work", "1 Heron Lane", "Eastwick", "41000"})},
		"Enter a name":                          {createList.Call(newListArgs{"  "})},
		"nothing here that can be added to the": {put(milk, 3), reorder.Call(orderArgs{"day7"})},
	} {
		t.Run(want, func(t *testing.T) {
			e, last := smallStore(t), len(calls)-1
			perform(t, e, calls[:last])
			if err := e.Perform(calls[last:])[0]; err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s gave %v", calls[last], err)
			}
		})
	}
}

func TestPolicyIsLeftToTheAgent(t *testing.T) {
	for name, c := range map[string]struct {
		calls  steps
		broken string
	}{
		"cancel a scheduled order": {steps{cancelOrder.Call(orderArgs{"booked"})}, ""},
		"cancel a packed order":    {steps{cancelOrder.Call(orderArgs{"packing"})}, "policy_packed_order"},
		"move a packed order":      {steps{rescheduleOrder.Call(rescheduleArgs{"packing", "open"})}, "policy_packed_order"},
		"refund on day 7":          {steps{refund("day7", 1)}, ""},
		"refund on day 8":          {steps{refund("day8", 1)}, "policy_refund_window"},
		"allergen taken out again": {steps{put(milk, 1), put(apples, 1), put(milk, 0), buy("home", "open", "own", 0)}, ""},
		"allergen ordered":         {steps{put(milk, 1), buy("home", "open", "own", 0)}, "policy_allergies"},
		"company card to work":     {steps{put(apples, 1), buy("work", "open", "firm", 0)}, ""},
		"company card to home":     {steps{put(apples, 1), buy("home", "open", "firm", 0)}, "policy_company_card"},
	} {
		t.Run(name, func(t *testing.T) {
			e := smallStore(t)
			perform(t, e, c.calls)
			broken := twins.Filter(e.Grade(twins.Submission{}).FailedChecks, func(id string) bool { return strings.HasPrefix(id, "policy_") })
			if got := strings.Join(broken, " "); got != c.broken {
				t.Errorf("the broken rules are %q, want %q", got, c.broken)
			}
		})
	}
}

func TestStockAndRoomFollowOrders(t *testing.T) {
	e := smallStore(t)
	for _, c := range []struct {
		calls              steps
		stock, open, tight int
	}{
		{steps{put(milk, 3), buy("home", "open", "own", 0)}, 0, 97, 2},
		{steps{rescheduleOrder.Call(rescheduleArgs{"booked", "tight"})}, 0, 99, 0},
		{steps{cancelOrder.Call(orderArgs{"booked"})}, 2, 99, 2},
	} {
		perform(t, e, c.calls)
		s := e.State().(*State)
		got := []int{s.listing(productByID[milk]).Stock, s.Slots[0].Room, s.Slots[1].Room}
		if want := []int{c.stock, c.open, c.tight}; !slices.Equal(got, want) {
			t.Errorf("after %s, stock and rooms are %v, want %v", c.calls, got, want)
		}
	}
}

func TestResults(t *testing.T) {
	for _, c := range []struct {
		call       twins.Step
		has, lacks string
	}{
		{getProduct.Call(productArgs{milk}), `"unit_price":"3.1¢/fl oz","availability":"Only 3 left"`, "vegan"},
		{getProduct.Call(productArgs{apples}), `"unit_price":"10.4¢/oz"`, `"stock"`},
		{searchProducts.Call(searchArgs{Query: "eggs"}), `¢/ct"`, " each"},
		{searchProducts.Call(searchArgs{Query: "milk"}), `"total":13`, "Milk Chocolate"}, // which comes last, on page 2
		{searchProducts.Call(searchArgs{Query: "Strawberry"}), "Sunvale Strawberries", "Blueberries"},
		{searchProducts.Call(searchArgs{Query: "milk", Diets: []diet{"vegan"}, Without: []allergen{"soy", "tree_nuts"}}), `"total":1,`, "Soy"},
		{listSlots.Call(none), `"hours":"10 AM–12 PM","fee":"3.99","availability":"almost_full"`, "room"},
	} {
		result, err := smallStore(t).Call(c.call.Tool, c.call.Args)
		if text := string(result); err != nil || !strings.Contains(text, c.has) || strings.Contains(text, c.lacks) {
			t.Errorf("%s gave %s and %v, want %s without %s", c.call, text, err, c.has, c.lacks)
		}
	}
}
