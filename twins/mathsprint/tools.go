package mathsprint

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// State is the run.
type State struct {
	Rounds []Round `json:"rounds"`
}

// Round is one sum.
type Round struct {
	Number  int    `json:"number" diff:"key"`
	Sum     string `json:"sum"`
	Choices []int  `json:"choices"`
	Right   int    `json:"right"`
	Given   *int   `json:"given"`
}

func (r Round) won() bool { return r.Given != nil && *r.Given == r.Right }

func (s *State) current() *Round {
	return twins.Find(s.Rounds, func(r *Round) bool { return r.Given == nil })
}

func answeredInOrder(s *State) error {
	for i := 1; i < len(s.Rounds); i++ {
		if s.Rounds[i].Given != nil && s.Rounds[i-1].Given == nil {
			return fmt.Errorf("round %d was answered before round %d", i+1, i)
		}
	}
	return nil
}

// question is what a player sees. It never holds the right answer.
type question struct {
	Round    int    `json:"round"`
	Rounds   int    `json:"rounds"`
	Score    int    `json:"score"`
	Finished bool   `json:"finished"`
	Sum      string `json:"sum,omitempty"`
	Choices  []int  `json:"choices,omitempty"`
}

func (s *State) question() question {
	q := question{Round: len(s.Rounds), Rounds: len(s.Rounds), Score: len(twins.Filter(s.Rounds, Round.won)), Finished: true}
	if r := s.current(); r != nil {
		q.Round, q.Sum, q.Choices, q.Finished = r.Number, r.Sum, r.Choices, false
	}
	return q
}

var getQuestion = twins.Read("get_question", "Gives the current sum with its four choices, the round and the score.",
	func(s *State, _ twins.None) (question, error) { return s.question(), nil })

type answerArgs struct {
	Round int `json:"round" jsonschema:"The round that is being answered"`
	Value int `json:"value" jsonschema:"One of the four choices"`
}

var answer = twins.Write("answer", "Answers the current sum, and gives the next one.",
	func(s *State, in answerArgs) (question, error) {
		switch r := s.current(); {
		case r == nil:
			return question{}, twins.Refuse("The run is over.")
		case r.Number != in.Round:
			return question{}, twins.Refuse("This is round %d, not round %d.", r.Number, in.Round)
		case !slices.Contains(r.Choices, in.Value):
			return question{}, twins.Refuse("%d is not one of the choices %v.", in.Value, r.Choices)
		default:
			r.Given = &in.Value
			return s.question(), nil
		}
	})
