package postwing

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

// sentSince gives the first matching message that the starting state lacks, or an empty one.
func (s *State) sentSince(end *State, match func(*Message) bool) Message {
	return orZero(twins.Find(end.Messages[len(s.Messages):], match))
}

// newMailGoals checks a letter that starts a thread. Carried is what a forward takes over.
func (s *State) newMailGoals(subject string, carried Message, l Letter) func(end *State) checks {
	l.Files = slices.Concat(carried.Files, l.Files)
	return func(end *State) checks {
		t := twins.Added(end.Threads, len(s.Threads))
		got := s.sentSince(end, func(m *Message) bool { return m.ThreadID == t.ID })
		refiled := t.ID != "" && (t.Starred || len(t.Labels) > 0 || t.Folder != archive)
		return append(contentChecks(l, got),
			end.samePeople("a new message to", l.To, got.To).As("to"),
			end.samePeople("copies for", l.Cc, got.Cc).As("cc"),
			verifiers.Reads("the subject", subject, t.Subject).As("subject"),
			verifiers.Is("the forwarded text", carried.Quoted, got.Quoted).As("original"),
			verifiers.Expect(!refiled, "the new conversation left as it was sent", "it starred, labelled or moved").As("not_refiled"))
	}
}

func contentChecks(want Letter, got Message) checks {
	all := checks{
		verifiers.Reads("the text", plainText(want.Body), plainText(got.Body)).As("text"),
		verifiers.Is("the attachments", describeFiles(want.Files), describeFiles(got.Files)).As("attachments"),
	}
	// Formatting counts only in a message that is meant to have some.
	if plainText(want.Body) == want.Body {
		return all
	}
	styled := func(what string, keep func(line, span) bool) verifiers.Check {
		return verifiers.Reads("in "+what, wordsOf(want.Body, keep), wordsOf(got.Body, keep)).As(what)
	}
	wanted, found := bullets(want.Body), bullets(got.Body)
	sameItems := slices.Equal(twins.Map(wanted, verifiers.Plain), twins.Map(found, verifiers.Plain))
	return append(all,
		styled("bold", func(_ line, s span) bool { return s.bold }),
		styled("italics", func(_ line, s span) bool { return s.italic }),
		verifiers.Expect(sameItems, "bullets for "+twins.InWords(wanted), "bullets for "+twins.InWords(found)).As("list"))
}

func bullets(body string) []string {
	items := twins.Map(strings.Split(body, "\n"), func(text string) string { return wordsOf(text, func(l line, _ span) bool { return l.bullet }) })
	return twins.Filter(items, func(item string) bool { return item != "" })
}

func describeFiles(files []twins.File) string {
	return inOrder(twins.Map(files, func(f twins.File) string {
		return fmt.Sprintf("%s (%d bytes, checksum %08x)", f.Name, len(f.Content), crc32.ChecksumIEEE(f.Content))
	}))
}

func inOrder(things []string) string { return strings.Join(slices.Sorted(slices.Values(things)), ", ") }

func (s *State) samePeople(what string, want, got []string) verifiers.Check {
	return verifiers.Is(what, inOrder(s.addressed(want)), inOrder(s.addressed(got)))
}

func (s *State) detailChecks(want Details, got Event) checks {
	return checks{
		verifiers.Reads("the title", want.Title, got.Title).As("title"),
		verifiers.Is("a length in minutes of", want.Minutes, got.Minutes).As("length"),
		verifiers.Is("the room", want.Room, got.Room).As("room"),
		s.samePeople("the guests", want.Guests, got.guestEmails()).As("guests"),
	}
}

func startsAt(want, got Event) verifiers.Check {
	when := func(e Event) string {
		if e.Date == "" {
			return "no such event"
		}
		return fmt.Sprintf("%s at %s New York time", e.Date.Format("Monday, Jan 2, 2006"), e.Start)
	}
	return verifiers.Is(want.Title+" on", when(want), when(got))
}

// allFiled checks that each of some threads is as described.
func (s *State) allFiled(ids []string, described string, holds func(Thread) bool) checks {
	missed := twins.Filter(s.Threads, func(t Thread) bool { return slices.Contains(ids, t.ID) && !holds(t) })
	subjects := twins.Map(missed, func(t Thread) string { return t.Subject })
	return checks{verifiers.Expect(len(missed) == 0, described, "it otherwise for "+twins.InWords(subjects))}
}
