package postwing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func starAgreement(s *story) {
	from, project := s.outsiders()[0], s.projects[0]
	const opening = "Thank you for your patience while this went round our office. "
	age := s.r.Between(2, 9)
	s.mail(project+" agreement", from, age+s.r.Between(1, 4), opening+"Our lawyer has comments, so it is not signed yet.")
	signed := s.mail(project+" agreement", from, age, opening+"It is now signed.")
	s.mail(s.projects[1]+" agreement", from, s.r.Between(1, 9), opening+"It is now signed.")
	s.mail(project+" agreement", from, age-1, opening+"Where would you like us to send the paperwork for next year?")
	s.say("Star the conversation in which %s says that the %s agreement has been signed.", from.Name, project)
	s.do(listThreads.Call(listArgs{Query: from.Name}))
	s.read(signed, "It is now signed.")
	s.want("starred", starThread.Call(starArgs{signed.ThreadID, true}), func(end *State) checks {
		return end.allFiled([]string{signed.ThreadID}, "a star on the news of the signing", func(t Thread) bool { return t.Starred })
	})
}

func agreedPrice(s *story) {
	from := s.outsiders()[0]
	haggle := func(project string) (*Message, twins.Money, twins.Money) {
		list, cut, delivery := twins.Dollars(s.r.Between(2400, 5200)), twins.Dollars(10*s.r.Between(12, 40)), twins.Dollars(s.r.Between(45, 160))
		m := s.mail("Print quote for "+project, from, s.r.Between(6, 14), fmt.Sprintf("Thanks for the artwork. For the full run on uncoated stock we can do %s, plus %s for delivery.", list, delivery))
		m = s.follow(m, me, fmt.Sprintf("That is more than we set aside for this part of the job. Could you take %s off?", 2*cut))
		m = s.follow(m, from.Email, fmt.Sprintf("I went through it again with our press room this morning. The best I can do is **%s** for the run. Delivery stays as it was.", list-cut))
		return s.follow(m, me, "That works for us. Please go ahead."), list - cut, delivery
	}
	haggle(s.projects[1])
	m, price, delivery := haggle(s.projects[0])
	s.say("What did we end up agreeing to pay %s for the %s print run, delivery included?", from.Name, s.projects[0])
	s.do(listThreads.Call(listArgs{Query: "quote"}))
	s.read(m, price.String(), delivery.String())
	s.Answer = verifiers.Amount(price + delivery)
}

func addUpHours(s *story) {
	staff, project := s.colleagues(), s.projects[0]
	from, worker := staff[0], staff[1]
	sheet := func(name string) (twins.File, int) {
		var rows []string
		hours := s.r.Perm(30)
		for i := range 6 {
			rows = append(rows, fmt.Sprintf("%s,%s,%d", staff[1+i/2].Name, s.projects[i%2], hours[i]+3))
		}
		return textFile(name, append([]string{"Person,Project,Hours"}, twins.Shuffled(s.r, rows)...)...), hours[0] + 3
	}
	first, _ := sheet("hours-week-1.csv")
	second, later := sheet("hours-week-2.csv")
	corrected, earlier := sheet("hours-week-1-b.csv")
	m := s.mail("Timesheets", from, s.r.Between(8, 12), "Here are the hours for the first week.", first)
	two := s.follow(m, from.Email, "And here is the second week.", second)
	fix := s.follow(two, from.Email, "I exported the first week before everyone had filled it in. Please use this one in its place.", corrected)
	s.say("Going by the timesheets that %s sent me, how many hours did %s put into %s over the two weeks?", from.Name, worker.Name, project)
	s.read(fix, fmt.Sprint(worker.Name, " ", project, " ", earlier), fmt.Sprint(worker.Name, " ", project, " ", later))
	s.do(previewAttachment.Call(fileRef{two.ID, second.Name}), previewAttachment.Call(fileRef{fix.ID, corrected.Name}))
	s.Answer = verifiers.Count(earlier + later)
}

func webinarTime(s *story) {
	people := s.outsiders()
	host, viewer := people[0], people[1]
	announced, delay := twins.Pick(s.r, slots[2:14]), slotMinutes*s.r.Between(1, 3)
	announce := func(from Contact, at Clock) *Message {
		return s.mail("Our spring webinar", from, s.r.Between(3, 9), fmt.Sprintf("You and your partners are warmly invited to hear about our plans. We go live on %s at %s, my local time.", dayName(s.nextWeek(2)), at))
	}
	announce(people[2], twins.Pick(s.r, slots))
	m := s.follow(announce(host, announced), host.Email, fmt.Sprintf("A small change to what I sent you, as one speaker is travelling: we will begin %d minutes later.", delay))
	there, _ := announced.add(delay).convert(host.Zone, viewer.Zone)
	s.say("%s wants to watch the webinar that %s wrote to me about. What will the local time be for %s when it begins?", viewer.Name, host.Name, strings.Fields(viewer.Name)[0])
	s.read(m, string(announced), fmt.Sprint(delay, " minutes later"))
	s.lookUp(host)
	s.lookUp(viewer)
	s.Answer = verifiers.Text("a time on the 24-hour clock, such as 07:05,", string(there), strings.TrimPrefix(string(there), "0"))
}

var merchants = []string{"Skylark Rail", "Paperloft", "Quillon Couriers", "Marlow Taxis", "Tinderbox Cafe", "Lumen Rentals", "Ashgrove Inn", "Fernway Florists"}

func fileReceipts(s *story) {
	finance, limit := s.withRole("Finance lead"), twins.Dollars(5*s.r.Between(14, 24))
	old := limit + twins.Dollars(twins.Pick(s.r, []int{-25, 25}))
	const rule = "A note for everyone who buys things for the studio or its clients: from today, you need to claim any purchase over %s."
	m := s.follow(s.mail("Claim limit", finance, 20, fmt.Sprintf(rule, old)), finance.Email, fmt.Sprintf("I gave you the wrong figure in my last message, for which I am sorry. The limit is %s.", limit))
	s.read(s.follow(m, me, "Noted, thank you."), limit.String())
	var all, claimed []string
	// Amounts lie on both sides of both limits.
	for i, above := range twins.Shuffled(s.r, []int{-60, -40, -15, -4, 3, 14, 35, s.r.Between(-45, 80)}) {
		total := limit + twins.Dollars(above) + twins.Money(s.r.Between(1, 99))
		shop := s.addContact(merchants[i], "Billing", Contact{Company: merchants[i], Zone: home})
		m := s.mail("Your receipt from "+shop.Name, shop, s.r.Between(1, 15), fmt.Sprintf("Thank you for your custom. Please keep this message for your records.\n\nTotal paid: **%s**", total))
		s.read(m, total.String())
		if all = append(all, m.ThreadID); total > limit {
			claimed = append(claimed, m.ThreadID)
		}
	}
	s.say("Please sort out the receipts in my inbox. Put the Expenses label on each one that is over the claim limit that %s emailed me, and then archive all of the receipts, labelled or not.", finance.Name)
	s.want("labelled", labelThreads.Call(labelArgs{ThreadIDs: s.asListed(claimed), Label: expenses}), func(end *State) checks {
		return end.allFiled(claimed, "the label Expenses alone on each receipt over "+limit.String(), func(t Thread) bool { return slices.Equal(t.Labels, []Label{expenses}) })
	})
	s.want("archived", moveThreads.Call(moveArgs{s.asListed(all), archive}), func(end *State) checks {
		return end.allFiled(all, "each receipt in the archive", func(t Thread) bool { return t.Folder == archive })
	})
}

// asListed orders thread ids as a list does, which is how the screen sends them.
func (s *State) asListed(ids []string) []string {
	listed := twins.Map(s.threadsIn(listArgs{}), func(t Thread) string { return t.ID })
	return twins.Filter(listed, func(id string) bool { return slices.Contains(ids, id) })
}
