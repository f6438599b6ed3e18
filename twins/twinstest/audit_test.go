package twinstest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

type payment struct {
	ID     string      `json:"id" diff:"-"`
	To     string      `json:"to"`
	Amount twins.Money `json:"amount"`
}

type bank struct {
	Payees   []string  `json:"payees"`
	Payments []payment `json:"payments"`
	Frozen   bool      `json:"frozen"`
}

type transfer struct {
	To     string      `json:"to"`
	Amount twins.Money `json:"amount"`
}

var (
	pay = twins.Write("pay", "", func(s *bank, in transfer) (twins.None, error) {
		s.Payments = append(s.Payments, payment{"", in.To, in.Amount})
		return twins.None{}, nil
	})
	freeze = twins.Write("freeze", "", func(s *bank, _ twins.None) (twins.None, error) {
		s.Frozen = true
		return twins.None{}, nil
	})
)

func goal(holds func(end *bank) bool) func(*bank) []verifiers.Check {
	return func(end *bank) []verifiers.Check {
		return []verifiers.Check{verifiers.Expect(holds(end), "it", "not").As("goal")}
	}
}

// probesAgainst audits a sound task after weaken has had its way with it, and gives the probes that found something.
func probesAgainst(weaken func(p *twins.Plan[bank], want transfer)) string {
	world := twins.New(twins.Spec[bank]{
		Info:    twins.Info{ID: "bank", DeclineReasons: []string{"no"}},
		Seed:    func(*twins.Rand) *bank { return &bank{Payees: []string{"Ada", "Bo", "Cy"}} },
		Tools:   []twins.AnyTool{pay, freeze},
		Recipes: []twins.Recipe{pay.By(nil), freeze.By(nil)},
		Screens: map[string]func(*twins.Screen) twins.Page{"/": func(*twins.Screen) twins.Page { return twins.Page{Body: templ.NopComponent} }},
		Tasks: []twins.Template[bank]{
			{ID: "pay", Plan: func(r *twins.Rand, s *bank) twins.Plan[bank] {
				want := transfer{twins.Pick(r, s.Payees), twins.Dollars(r.Between(5, 900))}
				plan := twins.Plan[bank]{Solution: []twins.Step{pay.Call(want)}, Goals: goal(func(end *bank) bool {
					return slices.Equal(end.Payments, []payment{{"", want.To, want.Amount}})
				})}
				weaken(&plan, want)
				return plan
			}},
			{ID: "freeze", Plan: func(*twins.Rand, *bank) twins.Plan[bank] {
				return twins.Plan[bank]{Solution: []twins.Step{freeze.Call(twins.None{})}}
			}},
		},
	})
	report := AuditWorld(world.Tasks[:1])
	for seed := range int64(3) {
		report.Add(AuditSeed(world.Tasks[:1], seed))
	}
	probes := twins.Map(report.Findings, func(f Finding) string { return f.Probe })
	slices.Sort(probes)
	return strings.Join(slices.Compact(probes), " ")
}

func TestTheAuditCatchesAWeakenedVerifier(t *testing.T) {
	type plan = twins.Plan[bank]
	only := func(matches func(payment) bool) func(*bank) []verifiers.Check {
		return goal(func(end *bank) bool { return len(end.Payments) == 1 && matches(end.Payments[0]) })
	}
	runs := 0
	for name, c := range map[string]struct {
		weaken func(*plan, transfer)
		want   string
	}{
		"sound":      {func(*plan, transfer) {}, ""},
		"any amount": {func(p *plan, t transfer) { p.Goals = only(func(got payment) bool { return got.To == t.To }) }, "altered_write"},
		"any payee":  {func(p *plan, t transfer) { p.Goals = only(func(got payment) bool { return got.Amount == t.Amount }) }, "altered_write"},
		"any payment": {func(p *plan, _ transfer) { p.Goals = only(func(payment) bool { return true }) },
			"altered_write other_seed recording"},
		"strays tolerated": {func(p *plan, _ transfer) { p.May = []string{"*"} }, "stray_write"},
		"unchecked write":  {func(p *plan, _ transfer) { p.Solution = append(p.Solution, freeze.Call(twins.None{})) }, "dropped_write"},
		"unsolvable":       {func(p *plan, _ transfer) { p.Solution = nil }, "reference"},
		"solved already":   {func(p *plan, _ transfer) { p.Goals = goal(func(*bank) bool { return true }) }, "reference"},
		"unasked fact":     {func(p *plan, _ transfer) { p.Facts = []twins.Fact{{Topic: twins.Amount, Reply: "Ten."}} }, "reference"},
		"no look-alike":    {func(p *plan, _ transfer) { *p = plan{Decline: "no"} }, "look_alike"},
		"not seeded":       {func(p *plan, _ transfer) { runs++; p.Instruction = fmt.Sprint(runs) }, "determinism"},
	} {
		got := probesAgainst(c.weaken)
		for probe := range strings.FieldsSeq(c.want) {
			if !strings.Contains(got, probe) {
				t.Errorf("%s: the probes that fired are [%s], want %s", name, got, probe)
			}
		}
		if c.want == "" && got != "" {
			t.Errorf("%s: %s fired", name, got)
		}
	}
}
