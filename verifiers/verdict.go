package verifiers

import (
	"cmp"
	"fmt"
)

// Check is the outcome of one named test. A failed one says what was expected and what was found.
type Check struct {
	ID     string `json:"id"`
	Passed bool   `json:"passed"`
	Detail string `json:"detail"`
}

// As names the check.
func (c Check) As(id string) Check {
	c.ID = id
	return c
}

// Expect passes when ok holds. Both descriptions are noun phrases.
func Expect(ok bool, expected, found string) Check {
	if ok {
		return Check{Passed: true, Detail: "found " + expected}
	}
	return Check{Detail: "expected " + expected + ", found " + found}
}

// Equal passes when Diff finds no difference between the two values.
func Equal[T any](what string, want, got T) Check {
	return Expect(len(Diff(&want, &got)) == 0, what+" "+show(want), show(got))
}

// Is checks one value, and shows it as fmt does. What names it: "the due date".
func Is[T comparable](what string, want, got T) Check {
	return Expect(want == got, what+" "+shown(want), shown(got))
}

// Reads checks free text, however it is spelled.
func Reads(what, want, got string) Check {
	return Expect(Plain(want) == Plain(got), what+" "+shown(want), shown(got))
}

func shown(value any) string { return cmp.Or(fmt.Sprint(value), "none") }

// Goal is a check on what the task asks for, with whether it held before the agent acted.
type Goal struct {
	Check
	HeldAtStart bool
}

// Verdict is the grade of an episode.
type Verdict struct {
	Passed       bool     `json:"passed"`
	Score        float64  `json:"score"`
	FailedChecks []string `json:"failed_checks"`
	Checks       []Check  `json:"checks"`
}

// Judge combines goals and guards (policy and stray changes) into a verdict.
//
// The score is the share of the goals that were false at the start and now
// hold. A goal that held at the start earns nothing, and counts against the
// share if it was broken. A failed guard makes the score 0.
func Judge(goals []Goal, guards []Check) Verdict {
	v := Verdict{FailedChecks: []string{}}
	var earned, due float64
	for _, g := range goals {
		v.add(g.Check)
		if !g.HeldAtStart || !g.Passed {
			due++
		}
		if !g.HeldAtStart && g.Passed {
			earned++
		}
	}
	for _, g := range guards {
		v.add(g)
		if !g.Passed {
			earned = 0
		}
	}
	// With nothing due there was nothing to do, which no fair task allows.
	v.Passed = len(v.FailedChecks) == 0 && due > 0
	if due > 0 {
		v.Score = earned / due
	}
	return v
}

func (v *Verdict) add(c Check) {
	v.Checks = append(v.Checks, c)
	if !c.Passed {
		v.FailedChecks = append(v.FailedChecks, c.ID)
	}
}
