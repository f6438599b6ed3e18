package results

import (
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Estimate is a value with its 95% interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

const upperTail = 0.975

func tQuantile(freedom int) float64 {
	return distuv.StudentsT{Sigma: 1, Nu: float64(freedom)}.Quantile(upperTail)
}

// PassRate estimates a pass rate from that of each template, and the number of episodes in all.
//
// Seeds of one template are not independent, so the template is the unit. The
// interval is Wilson's on an effective sample size, after Korn and Graubard: as
// many independent episodes as would give the spread seen between templates.
func PassRate(templates []float64, episodes int) Estimate {
	count := len(templates)
	if count == 0 {
		return Estimate{0, 0, 1}
	}
	p, variance := stat.MeanVariance(templates, nil)
	if count == 1 {
		return Estimate{p, 0, 1}
	}
	z := distuv.UnitNormal.Quantile(upperTail)
	// When all pass or all fail, nothing shows how alike a template's seeds are, so each template counts once.
	n := float64(count)
	if p > 0 && p < 1 {
		// One imagined template of the widest spread keeps a few that agree by chance from looking sure.
		spread := (variance*(n-1) + p*(1-p)) / n
		n = min(max(n*p*(1-p)/spread, n), float64(episodes))
	}
	n *= math.Pow(z/tQuantile(count-1), 2)
	centre := (p + z*z/(2*n)) / (1 + z*z/n)
	margin := z / (1 + z*z/n) * math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return Estimate{p, max(0, min(p, centre-margin)), min(1, max(p, centre+margin))}
}

// Difference estimates a mean of paired differences from that of each template, which lies from -1 to 1.
//
// The interval is Student's t over templates. As in Agresti and Min's, one
// imagined template at each extreme is added to the spread, so that it never has no width.
func Difference(templates []float64) Estimate {
	count := len(templates)
	mean := stat.Mean(templates, nil)
	if count < 2 {
		return Estimate{mean, -1, 1}
	}
	centre, variance := stat.MeanVariance(append([]float64{-1, 1}, templates...), nil)
	margin := tQuantile(count+1) * math.Sqrt(variance/float64(count+2))
	return Estimate{mean, max(-1, min(mean, centre-margin)), min(1, max(mean, centre+margin))}
}

// AllPass is the chance that k trials, drawn from these without putting any back, all pass: pass^k for one task and seed.
func AllPass(trials, passed, k int) float64 {
	chance := 1.0
	for i := range k {
		chance *= float64(max(0, passed-i)) / float64(trials-i)
	}
	return chance
}
