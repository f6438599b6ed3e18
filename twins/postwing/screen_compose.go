package postwing

import (
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// composer is the form behind a new message, a reply and a forward.
type composer struct {
	title, discardTo string
	send             twins.Tap
	to, cc           chips
	// subject is fixed for a reply or a forward, and typed when this is empty.
	subject     string
	original    *messageView
	forwards    bool
	files       []twins.File
	fileProblem string
}

func (c composer) page(s *twins.Screen, to, cc []string) twins.Page {
	c.to, c.cc = chipsOf(s, "to", "To", to), chipsOf(s, "cc", "Cc", cc)
	// assets/app.js adds an upload to the draft as the last of its files, or marks it as oversized.
	for _, f := range sendMessage.Fill(s, sendArgs{Letter: Letter{To: []string{}}}).Files {
		c.files = append(slices.DeleteFunc(c.files, func(kept twins.File) bool { return kept.Name == f.Name }), f)
	}
	c.files = slices.DeleteFunc(c.files, func(f twins.File) bool { return f.Name == s.Draft.Get("detach") })
	if len(c.files) > mostFiles || s.Draft.Has("oversized") {
		c.files, c.fileProblem = c.files[:min(len(c.files), mostFiles)], fileLimits
	}
	c.send = c.send.Then(threadPath("{thread_id}")).Notice("Message sent")
	return page(s, c.title, "", compose(s, c))
}

func composeScreen(s *twins.Screen) twins.Page {
	return composer{title: "New message", discardTo: "/", send: sendMessage.Tap(sendArgs{})}.page(s, nil, nil)
}

// replyScreen answers the latest message that someone else wrote, or else follows up the user's own.
func replyScreen(s *twins.Screen) twins.Page {
	t := getThread.Get(s, threadRef{s.Param("id")})
	theirs := twins.Filter(t.Messages, func(m messageView) bool { return m.From.Email != me })
	last := t.Messages[len(t.Messages)-1]
	to := last.To
	if len(theirs) > 0 {
		last = theirs[len(theirs)-1]
		to = []person{last.From}
	}
	var cc []person
	if s.Query.Has("all") {
		cc = twins.Filter(slices.Concat(last.To, last.Cc), func(p person) bool { return p.Email != me && !slices.Contains(to, p) })
	}
	email := func(p person) string { return p.Email }
	c := composer{title: "Reply", discardTo: threadPath(t.ID), send: replyToThread.Tap(replyArgs{ThreadID: t.ID}), subject: "Re: " + t.Subject, original: &last}
	return c.page(s, twins.Map(to, email), twins.Map(cc, email))
}

func forwardScreen(s *twins.Screen) twins.Page {
	t := getThread.Get(s, threadRef{s.Param("id")})
	send := forwardMessage.Tap(forwardArgs{MessageID: s.Param("message")})
	c := composer{title: "Forward", discardTo: threadPath(t.ID), send: send, subject: "Fwd: " + t.Subject, original: twins.ByID(t.Messages, s.Param("message")), forwards: true}
	return c.page(s, nil, nil)
}

// chips is a field of addresses. Its draft values are the chips and then the typed text,
// all under one name, so that an address typed in full counts even if it never became a chip.
type chips struct {
	name, label, typed string
	chosen             []person
	suggested          []Contact
}

const mostSuggestions = 5

func chipsOf(s *twins.Screen, name, label string, chosen []string) chips {
	c := chips{name: name, label: label}
	if values := s.Draft[name]; len(values) > 0 {
		chosen, c.typed = slices.Clone(values[:len(values)-1]), values[len(values)-1]
	}
	matching := func(text string) []Contact {
		return twins.Filter(searchContacts.Get(s, contactQuery{text}).Contacts, func(c Contact) bool { return !slices.Contains(chosen, c.Email) })
	}
	if picked := s.Draft.Get("add " + name); picked != "" {
		chosen, c.typed = append(chosen, picked), ""
	} else if s.Draft.Get("entered") == name {
		// Enter takes each whole address, and each name that fits just one person.
		var left []string
		for _, text := range strings.FieldsFunc(c.typed, func(r rune) bool { return r == ',' || r == ';' }) {
			if email := tidyAddress(text); address.MatchString(email) {
				chosen = append(chosen, email)
			} else if found := matching(text); len(found) == 1 {
				chosen = append(chosen, found[0].Email)
			} else {
				left = append(left, text)
			}
		}
		c.typed = strings.Join(left, ",")
	}
	book := State{Contacts: searchContacts.Get(s, contactQuery{}).Contacts}
	for i, email := range chosen {
		if slices.Index(chosen, email) == i && email != s.Draft.Get("remove "+name) {
			c.chosen = append(c.chosen, book.person(email))
		}
	}
	if strings.TrimSpace(c.typed) != "" {
		found := matching(c.typed)
		c.suggested = found[:min(len(found), mostSuggestions)]
	}
	return c
}

func (c Contact) suggestion() string { return person{c.Name, c.Email}.String() }

func removalName(email, field string) string { return "Remove " + email + " from " + field }
