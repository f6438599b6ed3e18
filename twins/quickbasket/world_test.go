package quickbasket

import (
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins/twinstest"
)

func TestWorld(t *testing.T) { twinstest.Suite(t, World, 3) }

func TestCatalog(t *testing.T) {
	if len(catalog) < 200 {
		t.Errorf("there are %d products", len(catalog))
	}
	labels := map[string]bool{}
	for _, p := range catalog {
		if labels[p.label] {
			t.Errorf("two products are called %s", p.label)
		}
		labels[p.label] = true
		if !strings.Contains(pictures, `<symbol id="`+p.art.symbol[1:]+`"`) {
			t.Errorf("%s has no picture %s", p.label, p.art.symbol)
		}
	}
}

// A step's time grows with the HTML that it parses.
func TestScreensStaySmall(t *testing.T) {
	const mostBytes = 25_000
	e := begin(t, "qb-21", 1)
	for _, view := range []string{"/", "/search?sheet=filters", "/products/" + milk, "/cart", "/checkout?sheet=address", "/orders", "/account"} {
		if drawing, err := e.Draw(view); err != nil || len(drawing.HTML) > mostBytes {
			t.Errorf("%s has %d bytes and the error %v", view, len(drawing.HTML), err)
		}
	}
}

func TestScreensAgreeWithTheState(t *testing.T) {
	e := begin(t, "qb-21", 1)
	s := e.State().(*State)
	past, booked := s.ordersThatAre(delivered)[0], s.ordersThatAre(scheduled)[0]
	oldest, fee := s.Orders[0].ID, s.Slots[0].Fee.String()
	shows := func(view, has, lacks string) {
		t.Helper()
		drawing, err := e.Draw(view)
		if err != nil || !strings.Contains(drawing.HTML, has) || strings.Contains(drawing.HTML, lacks) {
			t.Errorf("%s (error %v) should have %s and lack %s", view, err, has, lacks)
		}
	}
	shows("/offers", "Remove "+s.Cart.Promo, "Apply "+s.Cart.Promo)
	shows("/orders?page=2", `"#/orders/`+oldest+`?history=2"`, `"#/orders/`+oldest+`"`)
	shows("/orders/"+oldest+"?history=2", `"#/orders?page=2"`, `"#/orders" aria-label="Back"`)
	shows("/orders/"+booked.ID+"?sheet=reschedule", "No extra fee", "<small>"+fee)
	shows("/orders/"+past.ID+"?sheet=refund&for="+past.Lines[0].ProductID, "disabled>Send request", `"damaged" selected`)

	for _, l := range s.Cart.Lines {
		perform(t, e, steps{put(l.ProductID, mostPerProduct)})
	}
	shows("/checkout", "<small>Free", "<small>"+fee)
}

func BenchmarkStart(b *testing.B) {
	for seed := int64(0); b.Loop(); seed++ {
		if _, err := World.Tasks[0].Start(seed, nil); err != nil {
			b.Fatal(err)
		}
	}
}
