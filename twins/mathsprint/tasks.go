package mathsprint

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

const rounds = 30

var tasks = []twins.Template[State]{
	{ID: "ms-01", Title: "Thirty mixed sums", Difficulty: twins.Easy, Split: twins.Train, Tags: []string{"arithmetic"},
		Plan: sprint(operands{"+", 2, 49}, operands{"−", 2, 49}, operands{"×", 2, 12})},
	{ID: "ms-02", Title: "Thirty two-digit products", Difficulty: twins.Medium, Split: twins.Train, Tags: []string{"arithmetic"},
		Plan: sprint(operands{"×", 11, 39})},
	{ID: "ms-03", Title: "Thirty large sums", Difficulty: twins.Medium, Split: twins.Test, Tags: []string{"arithmetic"},
		Plan: sprint(operands{"+", 120, 989}, operands{"−", 120, 989}, operands{"×", 23, 97})},
}

// operands is an operation with the range that its two numbers come from.
type operands struct {
	sign      string
	low, high int
}

func (o operands) draw(r *twins.Rand) (sum string, right int) {
	a, b := r.Between(o.low, o.high), r.Between(o.low, o.high)
	if o.sign == "−" {
		a, b = max(a, b), min(a, b)
	}
	return fmt.Sprintf("%d %s %d", a, o.sign, b), map[string]int{"+": a + b, "−": a - b, "×": a * b}[o.sign]
}

// choices gives four near numbers. The right one is as often the lowest or the
// highest as any other, so its place among them gives nothing away.
func choices(r *twins.Rand, right int) []int {
	step := twins.Pick(r, []int{1, 2, 10})
	lowest := right - step*min(r.IntN(4), right/step)
	return twins.Shuffled(r, []int{lowest, lowest + step, lowest + 2*step, lowest + 3*step})
}

func sprint(kinds ...operands) func(*twins.Rand, *State) twins.Plan[State] {
	return func(r *twins.Rand, s *State) twins.Plan[State] {
		plan := twins.Plan[State]{
			Instruction: fmt.Sprintf("Answer all %d sums correctly. Each has four choices, and you get one try.", rounds),
			Solution:    []twins.Step{getQuestion.Call(twins.None{})},
			Goals:       func(end *State) []verifiers.Check { return twins.Map(end.Rounds, roundWon) },
		}
		for len(s.Rounds) < rounds {
			sum, right := twins.Pick(r, kinds).draw(r)
			if slices.Contains(plan.Shows, sum) {
				continue
			}
			number := len(s.Rounds) + 1
			s.Rounds = append(s.Rounds, Round{Number: number, Sum: sum, Right: right, Choices: choices(r, right)})
			plan.Solution = append(plan.Solution, answer.Call(answerArgs{number, right}))
			plan.Shows = append(plan.Shows, sum)
		}
		return plan
	}
}

func roundWon(r Round) verifiers.Check {
	found := "no answer"
	if r.Given != nil {
		found = fmt.Sprint(*r.Given)
	}
	return verifiers.Expect(r.won(), fmt.Sprintf("%d for %s", r.Right, r.Sum), found).As(fmt.Sprintf("round_%02d", r.Number))
}
