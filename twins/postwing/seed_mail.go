package postwing

import (
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// chatter is the mail that no task is about: a subject, then the turns of the sender and the user. # stands for a project.
var chatter = []struct {
	label Label
	turns []string
}{
	{team, []string{"# mood boards", "I pinned three directions for # by the kitchen. The *second* one is my favourite, but I would like a fresh pair of eyes.", "Agreed on the second. Can we try it with warmer colours?", "Will do. New boards go up on Thursday."}},
	{team, []string{"Notes from the # stand-up", "Short one today. What we settled:\n- Icons are **done**\n- The search page needs another pass\n- Copy follows once the layout is fixed"}},
	{team, []string{"Who has the # camera kit?", "The shelf is empty and we shoot on Friday. Did it come back from the last job?", "It is in the locker by the lift, with the spare batteries."}},
	{team, []string{"# case study", "I have a first outline for the website. It needs one good quotation from the client and two more photographs."}},
	{team, []string{"Freelance help on #", "We are a pair of hands short next month. Shall I ask the illustrator from the spring?", "Yes please, and ask about their day rate.", "Asked. They are free from the second week."}},
	{clients, []string{"First impressions of #", "We showed the prototype to our shop staff and they **loved** it. A few found the menu hard to spot.", "Good to hear. We will look at the menu this week."}},
	{clients, []string{"Logo files for #", "Our printer is asking for the one-colour logo. Is there a version that works on dark paper?", "There is. It will be in the next handover.", "Perfect, thank you."}},
	{clients, []string{"# packaging samples", "The samples arrived this morning. The card feels right, although the green is a shade darker than on screen."}},
	{clients, []string{"Press date for #", "Our communications team would like to announce in the spring. Nothing is fixed yet, so please keep some room."}},
	{travel, []string{"Getting to the # site visit", "The early train gets us there with an hour to spare. Please bring:\n- Flat shoes\n- A photo pass\n- The *small* tripod", "Thanks, I will meet you on the platform."}},
	{travel, []string{"Hotel for the # shoot", "The place by the river is full, so I am holding rooms near the station. Breakfast is included."}},
}

func (s seeder) seedMail() {
	for _, topic := range chatter {
		for _, project := range twins.Sample(s.r, projects, s.r.Between(3, 4)) {
			turns := twins.Map(topic.turns, func(turn string) string { return strings.ReplaceAll(turn, "#", project) })
			from := s.colleagues()[0]
			if topic.label == clients {
				from = s.outsiders()[0]
			}
			m := s.mail(turns[0], from, s.r.Between(1, 24), turns[1])
			for i, turn := range turns[2:] {
				m = s.follow(m, []string{me, from.Email}[i%2], turn)
			}
			t := &s.Threads[len(s.Threads)-1]
			t.Starred, t.Folder = s.r.Chance(10), twins.Pick(s.r, []Folder{inbox, inbox, inbox, inbox, inbox, archive, archive, trash})
			if s.r.Chance(50) {
				t.Labels = []Label{topic.label}
			}
		}
	}
}

// mail puts a new thread of one message into the inbox. The pointer is good until the next message is added.
func (s seeder) mail(subject string, from Contact, daysAgo int, body string, files ...twins.File) *Message {
	return s.deliver(Message{
		ThreadID: s.startThread(subject, inbox), From: from.Email, To: []string{me},
		Date: s.Today.AddDays(-daysAgo), Time: dayStart.add(s.r.IntN(360)), Body: body, Files: files,
	})
}

// follow adds a later message, for everyone else who was on the one before.
func (s seeder) follow(before *Message, from, body string, files ...twins.File) *Message {
	others := func(email string) bool { return email != from }
	return s.deliver(Message{
		ThreadID: before.ThreadID, From: from, To: twins.Filter(append([]string{before.From}, before.To...), others), Cc: twins.Filter(before.Cc, others),
		Date: min(before.Date.AddDays(s.r.IntN(2)), s.Today.AddDays(-1)), Time: before.Time.add(s.r.Between(5, 50)), Body: body, Files: files,
	})
}

func (s seeder) deliver(m Message) *Message {
	m.ID = s.newID("m-")
	s.Messages = append(s.Messages, m)
	return &s.Messages[len(s.Messages)-1]
}
