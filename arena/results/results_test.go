package results

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/sandworld/sandworld/wire"
)

func near(t *testing.T, name string, got, want Estimate) {
	t.Helper()
	if max(math.Abs(got.Value-want.Value), math.Abs(got.Low-want.Low), math.Abs(got.High-want.High)) > 0.0005 {
		t.Errorf("%s is %+v, want %+v", name, got, want)
	}
}

func repeat(value float64, times int) (values []float64) {
	for range times {
		values = append(values, value)
	}
	return values
}

func TestKnownValues(t *testing.T) {
	// With one episode to each of many templates, the interval is Wilson's. Newcombe (1998) gives 0.2553 to 0.3662 for 81 of 263.
	near(t, "81 of 263", PassRate(append(repeat(1, 81), repeat(0, 182)...), 263), Estimate{0.3080, 0.2553, 0.3662})
	// Ten seeds that always agree tell no more than one.
	agreeing := append(repeat(1, 10), repeat(0, 10)...)
	near(t, "agreeing seeds", PassRate(agreeing, 200), PassRate(agreeing, 20))
	// With the two imagined templates: a mean of 0.3, a variance of 0.575 and t(4) = 2.7764, cut off at 1.
	near(t, "a difference", Difference([]float64{0.5, 0.5, 0.5}), Estimate{0.5, 0.3 - 2.7764*math.Sqrt(0.575/5), 1})
	if got := AllPass(4, 3, 2); got != 0.5 { // 3 of the 6 pairs
		t.Errorf("pass^2 of 3 in 4 is %g", got)
	}
}

// Each template has its own chance, drawn from a beta distribution, and a screen keeps a share of that chance.
func TestIntervalsCoverTheTruth(t *testing.T) {
	const runs = 1500
	source := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		templates, seeds  int
		alpha, beta, kept float64
	}{{25, 3, 0.5, 0.5, 0.7}, {25, 10, 0.4, 1.2, 0.5}, {50, 5, 4, 1, 0.9}, {6, 5, 1, 1, 0.6}, {170, 3, 2, 2, 1}, {20, 20, 30, 30, 0.8}} {
		rate, covered, coveredTax := c.alpha/(c.alpha+c.beta), 0.0, 0.0
		for range runs {
			rates, losses := make([]float64, c.templates), make([]float64, c.templates)
			for i := range rates {
				chance := distuv.Beta{Alpha: c.alpha, Beta: c.beta, Src: source}.Rand()
				for range c.seeds {
					byTools, byScreen := oneIf(source.Float64() < chance), oneIf(source.Float64() < chance*c.kept)
					rates[i] += float64(byTools)
					losses[i] += float64(byTools-byScreen) / float64(c.seeds)
				}
				rates[i] /= float64(c.seeds)
			}
			e, d, tax := PassRate(rates, c.templates*c.seeds), Difference(losses), rate*(1-c.kept)
			covered += float64(oneIf(e.Low <= rate && rate <= e.High)) / runs
			coveredTax += float64(oneIf(d.Low <= tax && tax <= d.High)) / runs
		}
		t.Logf("%+v: %.3f, tax %.3f", c, covered, coveredTax)
		if covered < 0.935 || coveredTax < 0.935 {
			t.Errorf("%+v: the intervals cover the rate in %.3f and the tax in %.3f of runs", c, covered, coveredTax)
		}
	}
}

func TestAnErrorDropsBothHalvesOfItsPair(t *testing.T) {
	played := func(seed int64, mode wire.Mode, passed bool, status string) Result {
		return Result{Key: Key{"w", "t", seed, mode, 1}, Passed: passed, Status: status}
	}
	rows := NewReport([]Result{
		played(1, wire.ModeTools, true, Finished), played(1, wire.ModeSOM, false, StepLimit),
		played(2, wire.ModeTools, true, Finished), played(2, wire.ModeSOM, true, Finished),
		played(3, wire.ModeTools, true, Finished), played(3, wire.ModeSOM, false, ProviderError),
	}).Modes
	if som := rows[1]; som.Pairs != 2 || som.Tax.Value != 0.5 || som.PassRate.Value != 0.5 || som.Errors != 1 || som.Cost != nil || rows[0].Episodes != 3 {
		t.Errorf("the rows are %+v", rows)
	}
}

func TestNamesStayText(t *testing.T) {
	report := NewReport([]Result{{Agent: Agent{Provider: "compat", Model: "=SUM(A1),\"<b>|\x1b[2J"}, Key: Key{Mode: wire.ModeAX}, Status: Finished}})
	var sheet, markdown, terminal bytes.Buffer
	_, _, _ = report.CSV(&sheet), report.Markdown(&markdown), report.Text(&terminal)
	if rows, err := csv.NewReader(&sheet).ReadAll(); err != nil || rows[1][2] != "'"+report.Agent.Model {
		t.Errorf("the CSV is %q, %v", rows, err)
	}
	if strings.Contains(markdown.String(), "<b>") || strings.Contains(terminal.String()+markdown.String(), "\x1b") {
		t.Errorf("markup got through: %q %q", &markdown, &terminal)
	}
}

func FuzzReadLines(f *testing.F) {
	released, err := os.ReadFile("../testdata/v1/run/results.jsonl")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(released)
	f.Fuzz(func(t *testing.T, data []byte) {
		lines, _ := ReadLines(data)
		for _, line := range lines {
			written, _ := json.Marshal(line.Result)
			if again, err := Parse(written); err != nil || !again.Same(&line.Result) {
				t.Fatalf("%s does not come back: %v", written, err)
			}
			if _, err := json.Marshal(NewReport([]Result{line.Result})); err != nil {
				t.Fatal(err)
			}
		}
	})
}
