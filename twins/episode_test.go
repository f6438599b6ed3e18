package twins

import (
	"encoding/json"
	"net/url"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/verifiers"
)

type till struct {
	Sales []Money `json:"sales"`
}

type sale struct {
	Amount Money `json:"amount"`
}

var sell = Write("sell", "", func(s *till, in sale) (None, error) {
	s.Sales = append(s.Sales, in.Amount) // before the check, as a careless tool would
	if in.Amount < 0 {
		return None{}, Refuse("No refunds.")
	} else if in.Amount == 0 {
		panic("careless")
	}
	return None{}, nil
})

func tillTask(revision int, instruction string) *Task {
	return New(Spec[till]{
		Info:  Info{ID: "till", DeclineReasons: []string{"too_big"}},
		Seed:  func(*Rand) *till { return &till{} },
		Tools: []AnyTool{sell},
		Rules: []Rule{sell.Rule("small_sales", func(_ *till, in sale) string {
			return map[bool]string{true: "too big"}[in.Amount > 9999 || in.Amount < 0]
		})},
		Tasks: []Template[till]{{ID: "t", Revision: revision, Plan: func(*Rand, *till) Plan[till] {
			return Plan[till]{Instruction: instruction, Solution: []Step{sell.Call(sale{500})}, Goals: func(end *till) []verifiers.Check {
				return []verifiers.Check{verifiers.Expect(len(end.Sales) > 0, "a sale", "none").As("sold")}
			}}
		}}},
	}).Tasks[0]
}

func TestARefusedWriteIsUndoneAndBreaksNoRule(t *testing.T) {
	e, _ := tillTask(0, "").Start(1, nil)
	e.Perform(Map([]Money{100, -1, 200, 0, -2, 300}, func(m Money) Step { return sell.Call(sale{m}) }))
	if got := string(mustJSON(e.State())); got != `{"sales":["1.00","2.00","3.00"]}` || !e.Grade(Submission{}).Passed {
		t.Errorf("the state is %s, and the verdict %+v", got, e.Grade(Submission{}))
	}
	e.Perform([]Step{sell.Call(sale{10000}), sell.Call(sale{1})})
	if v := e.Grade(Submission{}); v.Score != 0 || strings.Join(v.FailedChecks, "") != "small_sales" {
		t.Errorf("after a breach the verdict is %+v", v)
	}
}

func TestTheLogHasOneSpelling(t *testing.T) {
	e, _ := tillTask(0, "").Start(1, nil)
	for _, args := range []string{`{"amount":"$1,200.5"}`, `{ "amount": 1200.50 }`} {
		if _, err := e.Call("sell", json.RawMessage(args)); err != nil || string(e.Log()[e.Logged()-1].Args) != `{"amount":"1200.50"}` {
			t.Errorf("%s gave %v and the log %v", args, err, e.Log())
		}
	}
}

func TestTheVersionFollowsTheMeaning(t *testing.T) {
	version := tillTask(0, "Sell.").Version()
	if tillTask(0, "Sell.").Version() != version || tillTask(1, "Sell.").Version() == version || tillTask(0, "Buy.").Version() == version {
		t.Error("the version must change with the revision and the instruction, and with nothing else")
	}
}

func TestMoney(t *testing.T) {
	for text, want := range map[string]string{"1200.5": "$1,200.50", "$1,234,567": "$1,234,567.00", "-.05": "-$0.05", " 7.100 ": "$7.10", "999": "$999.00"} {
		if got, err := ParseMoney(text); err != nil || got.String() != want {
			t.Errorf("%q is %s, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "$", "1.005", "1,20", "1.200,50", "1e3", "99999999999999999999"} {
		if got, err := ParseMoney(text); err == nil {
			t.Errorf("%q is read as %s", text, got)
		}
	}
	if up, down := Money(5).Share(1, 2), Money(-5).Share(1, 2); up != 3 || down != -3 {
		t.Errorf("halves round to %d and %d", up, down)
	}
}

func TestFormFieldsBecomeArguments(t *testing.T) {
	type row struct {
		Quantity int   `json:"quantity"`
		Price    Money `json:"price"`
	}
	tool := Write("save", "", func(*till, struct {
		ID   string   `json:"id"`
		Paid bool     `json:"paid,omitempty"`
		Tags []string `json:"tags,omitempty"`
		Rows []row    `json:"rows,omitempty"`
	}) (None, error) {
		return None{}, nil
	})
	for query, want := range map[string]string{
		"paid=on&tags=a&tags=b&_own=1":                           `{"id":"7","paid":true,"tags":["a","b"]}`,
		"rows.10.quantity=3&rows.2.quantity=1&rows.2.price=$1.5": `{"id":"7","rows":[{"price":"1.50","quantity":1},{"price":0,"quantity":3}]}`,
		"rows.2.quantity=1.5":                                    "rows.2.quantity: Enter a whole number.",
	} {
		fields, _ := url.ParseQuery(query)
		got, err := overlay(tool.Schema(), json.RawMessage(`{"id":"7"}`), fields)
		if err != nil {
			got = []byte(asError(err).Field + ": " + err.Error())
		}
		if string(got) != want {
			t.Errorf("%s gave %s, want %s", query, got, want)
		}
	}
}

type tender string

func (tender) Choices() []string { return []string{"cash", "card"} }

func TestARequiredChoiceThatIsLeftEmptyIsNamed(t *testing.T) {
	type payment struct {
		By tender `json:"by"`
	}
	pay, fields := Write("pay", "", func(*till, payment) (None, error) { return None{}, nil }), url.Values{"by": {""}}
	if _, err := overlay(pay.Schema(), mustJSON(payment{}), fields); err == nil || asError(err).Field != "by" {
		t.Errorf("it gave %v", err)
	}
	if filled := pay.Fill(&Screen{Draft: fields}, payment{}); filled.By != "" {
		t.Errorf("the preview has %q", filled.By)
	}
}
