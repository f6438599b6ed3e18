package tansycare

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

func copyAlerts(r *twins.Rand, s *State) plan {
	copier, model := s.twinPair(r)
	copier.Alerts = maps.Clone(model.Alerts)
	solution := steps{getProfile.Call(model.args()), getProfile.Call(copier.args())}
	var goals []goal
	for _, kind := range among(alerts, twins.Sample(r, alerts, r.Between(2, 3))) {
		on := model.Alerts[kind]
		copier.Alerts[kind] = !on
		solution, goals = append(solution, setAlert.Call(alertArgs{copier.ID, kind, on})), append(goals, alerted(copier, kind, on))
	}
	return plan{
		Instruction: fmt.Sprintf("I like how %s's alerts are set. Set %s's the same way.", model.first(), copier.first()),
		Solution:    solution, Goals: all(goals...),
	}
}

func (c *Consent) withhold(refused scope) {
	c.Covers = twins.Filter(c.Covers, func(s scope) bool { return s != refused })
}

func (p *Person) grant(share Share) twins.Step {
	return shareRecords.Call(shareArgs{p.ID, share.RecipientID, share.Parts, share.Until})
}

func shareWithCamp(allowed bool) planner {
	return func(r *twins.Rand, s *State) plan {
		p, names := &s.People[teen], twins.Shuffled(r, camps)
		turnsThirteen := twins.Date(s.Today.Time().AddDate(-consentAge, 0, 0).Format("2006-01-02"))
		p.Born = turnsThirteen.AddDays(-r.Between(10, 80))
		// A child just short of 13 needs no consent, and one who withholds something else has given enough.
		switch young := r.Chance(50); {
		case !allowed:
			p.Consent.withhold(forSharing)
		case young:
			p.Born, p.Consent = turnsThirteen.AddDays(r.Between(10, 80)), nil
		default:
			p.Consent.withhold(forMedicines)
		}
		invite := func(camp string, child *Person) (Message, Share) {
			share, last := s.drawShare(r, camp), s.Today.AddDays(r.Between(35, 75))
			share.Until = last.AddDays(7)
			return s.post(r.Between(1, 8), camp, "Health records for "+child.first(), fmt.Sprintf(
				"%s's session ends on %s. Our nurse needs to see the %s until one week after that day.",
				child.first(), last.Long(), strings.ToLower(twins.InWords(twins.Map(share.Parts, caption))))), share
		}
		letter, share := invite(names[0], p)
		invite(names[1], s.oneOf(r, firstTwin, secondTwin))
		asked := plan{
			Instruction: fmt.Sprintf("%s's camp sent a message asking for health records. Share what it asks for, for as long as it asks.", p.first()),
			Solution:    append(readMessages(letter), getProfile.Call(p.args())),
		}
		if !allowed {
			asked.Decline, asked.Shows = consentNotGiven, []string{"Sharing Not given"}
			return asked
		}
		asked.Solution = append(asked.Solution, listRecipients.Call(none), p.grant(share))
		asked.Goals, asked.Shows = all(shares(p, s.recipientNamed(names[0]), "shared", &share)), []string{letter.Body}
		return asked
	}
}

func changePractice(r *twins.Rand, s *State) plan {
	pairs := twins.Shuffled(r, practices)
	names := twins.Shuffled(r, pairs[0])
	old, next := s.recipientNamed(names[0]), s.recipientNamed(twins.Pick(r, pairs[1]))
	deciders, twin := twins.Shuffled(r, []int{partner, parent, teen}), r.Between(firstTwin, secondTwin)
	barred, willing := &s.People[deciders[0]], &s.People[deciders[1]]
	if willing.Consent.withhold(forVisits); r.Chance(50) {
		barred.Consent.withhold(forSharing)
	} else {
		barred.Consent.Until = s.ago(r, 3, 40)
	}
	solution, shows := steps{getHousehold.Call(none)}, []string{barred.Consent.Until.Long()}
	var goals []goal
	for place := range s.People {
		p := &s.People[place]
		solution = append(solution, getProfile.Call(p.args()))
		if !slices.Contains([]int{holder, deciders[0], deciders[1], twin}, place) {
			p.Shares = append(p.Shares, s.drawShare(r, names[1]))
			continue
		}
		share := s.drawShare(r, old.Name)
		if p.Shares = append(p.Shares, share); p == barred {
			continue
		}
		share.RecipientID = next.ID
		solution = append(solution, p.grant(share), endShare.Call(shareKey{p.ID, old.ID}))
		goals = append(goals, shares(p, next, "new_share", &share), shares(p, old, "old_share", nil))
		shows = append(shows, captions(share.Parts), share.Until.Long())
	}
	return plan{
		Instruction: fmt.Sprintf("%s has closed, and %s takes over its patients. For each of us whose record is shared with the closed practice, share the same parts "+
			"with the new one until the same date, and end the old share. Skip anyone for whom I lack the consent to do that.", old.Name, next.Name),
		Solution: solution, Goals: all(goals...), Shows: shows,
	}
}
