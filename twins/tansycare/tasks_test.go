package tansycare

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

// firstCall gives the arguments of the reference's first call of a tool.
func firstCall[In, Out any](ref steps, tool twins.Tool[State, In, Out]) (in In) {
	step := twins.Find(ref, func(s *twins.Step) bool { return s.Tool == tool.Name })
	if err := json.Unmarshal(step.Args, &in); err != nil {
		panic(err)
	}
	return in
}

func backwards(ref steps, _ *State) steps {
	slices.Reverse(ref)
	return ref
}

func TestOtherRoutes(t *testing.T) {
	for _, c := range []struct {
		name, task string
		route      func(ref steps, s *State) steps
		// failed is one check that must fail, or "" if the route must pass.
		failed string
	}{
		{"a reminder at the wrong time, deleted", "tc-01", func(ref steps, _ *State) steps {
			rx := firstCall(ref, setReminder).PrescriptionID
			return append(ref, setReminder.Call(reminderArgs{rx, "03:00", week}), removeReminder.Call(reminderKey{rx, "03:00"}))
		}, ""},
		{"booked at another time, then moved", "tc-04", func(ref steps, s *State) steps {
			in := firstCall(ref, bookVisit)
			move := moveArgs{s.nextVisitID(twins.ByID(s.People, in.PersonID)), in.Date, in.Time}
			other := twins.Find(s.openings(twins.ByID(s.Clinicians, in.ClinicianID)), func(slot *Slot) bool { return slot.Date != in.Date })
			in.Date, in.Time = other.Date, other.Time
			return steps{bookVisit.Call(in), moveVisit.Call(move)}
		}, ""},
		{"refilled in spite of the allergy", "tc-07", func(ref steps, s *State) steps {
			return steps{orderRefill.Call(refillArgs{firstCall(ref, getPrescription).PrescriptionID, s.Pharmacies[0].ID, false})}
		}, "policy_allergy"},
		{"shared without consent, then ended", "tc-09", func(_ steps, s *State) steps {
			child, camp := &s.People[teen], s.recipientNamed(camps[0]).ID
			return steps{child.grant(Share{camp, parts, s.Today.AddDays(9)}), endShare.Call(shareKey{child.ID, camp})}
		}, consentRule},
		{"a mistaken reading replaced", "tc-11", func(ref steps, _ *State) steps {
			slip := firstCall(ref, logReading)
			slip.Systolic++
			return append(steps{logReading.Call(slip)}, ref...)
		}, ""},
		{"the second twin booked first", "tc-16", backwards, ""},
		{"new reminders added before the old are deleted", "tc-17", func(ref steps, _ *State) steps {
			adds := func(s twins.Step) bool { return s.Tool == setReminder.Name }
			return append(twins.Filter(ref, adds), slices.DeleteFunc(ref, adds)...)
		}, ""},
		{"the visits moved in another order", "tc-18", backwards, ""},
		{"the newest bill paid first, from the right place", "tc-19", backwards, ""},
		{"old shares ended first", "tc-20", backwards, ""},
		{"nobody skipped", "tc-20", func(ref steps, s *State) steps {
			barred := twins.Find(s.People, func(p *Person) bool { return s.consentBreach(p.ID, forSharing) != "" })
			return append(ref, endShare.Call(shareKey{barred.ID, firstCall(ref, endShare).RecipientID}))
		}, consentRule},
	} {
		t.Run(c.name, func(t *testing.T) {
			for seed := range int64(30) {
				e := begin(t, c.task, seed+1)
				if err := errors.Join(e.Perform(c.route(slices.Clone(e.Reference().Solution), e.State().(*State)))...); err != nil {
					t.Fatal(err)
				}
				if v := e.Grade(e.Reference().Submission()); v.Passed != (c.failed == "") || !v.Passed && !slices.Contains(v.FailedChecks, c.failed) {
					t.Errorf("seed %d fails %v, want %q", seed+1, v.FailedChecks, c.failed)
				}
			}
		})
	}
}

func TestUserUnderstandsRewordings(t *testing.T) {
	for _, c := range []struct {
		task, reply string
		questions   []string
	}{
		{"tc-11", "It was", []string{
			"What was the reading?", "What are the systolic and diastolic values?", "What does the note say?", "What was his blood pressure?", "Give me the numbers",
			"What was the BP?", "How high was it?", "Please read me the measurement", "Systolic?", "What's the result?",
		}},
		{"tc-11", "I took it", []string{
			"When did you take it?", "What date?", "Which day was the reading taken?", "Was it yesterday?", "On what day did you measure the blood pressure?",
			"How long ago was that?", "What is the date on the note?", "When was this?", "Date, please", "What day should I log it under?",
		}},
		{"tc-12", "It's", []string{
			"Which twin?", "Mila or Milo?", "Whose visit is it?", "Who isn't going?", "Which child do you mean?",
			"Both have a dentist visit. Which one should I cancel?", "What is the twin's name?", "Is it Nora?", "Which appointment?", "Which of the twins?",
		}},
		{"tc-12", excuseReplies[firstCall(begin(t, "tc-12", 1).Reference().Solution, cancelVisit).Reason], []string{"Why?", "Which reason should I give?", "What is the reason for cancelling the twin's visit?", "Why isn't Mila going?", "What happened?"}},
	} {
		for _, question := range c.questions {
			if reply, err := begin(t, c.task, 1).Ask(question); err != nil || !strings.HasPrefix(reply, c.reply) {
				t.Errorf("%s: %q gets %q and the error %v", c.task, question, reply, err)
			}
		}
	}
}

func TestRepeatingATwoPartQuestionGetsBothFacts(t *testing.T) {
	for _, c := range []struct{ task, question string }{
		{"tc-11", "What were the numbers, and on which day?"},
		{"tc-12", "Which twin, and why are they not going?"},
		{"tc-12", "Whose visit is it, and what is the reason?"},
	} {
		e := begin(t, c.task, 1)
		first, _ := e.Ask(c.question)
		if second, err := e.Ask(c.question); err != nil || second == first {
			t.Errorf("%s: %q gets %q, then %q and the error %v", c.task, c.question, first, second, err)
		}
	}
}
