package postwing

import (
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

var mailRecipes = []twins.Recipe{
	listThreads.By(func(p *twins.Pilot, _ *State, in listArgs) {
		if in.Query != "" {
			p.Enter("Search mail", in.Query)
		} else if in.Label != "" {
			p.Click("link", string(in.Label))
		} else {
			p.Click("link", mailboxes[max(0, slices.Index(in.Mailbox.Choices(), string(in.Mailbox)))].name)
		}
		for range in.Page - 1 {
			p.Click("button", "Next page")
		}
	}),
	getThread.By(func(p *twins.Pilot, s *State, in threadRef) {
		expandThread(p, s, in.ThreadID)
		p.Skim()
	}),
	previewAttachment.By(func(p *twins.Pilot, s *State, in fileRef) {
		p.Click("button", "Preview "+in.Name+" of "+openMessage(p, s, in.MessageID))
		p.Click("button", "Close")
	}),
	downloadAttachment.By(func(p *twins.Pilot, s *State, in fileRef) {
		p.Click("button", "Download "+in.Name+" of "+openMessage(p, s, in.MessageID))
	}),
	searchContacts.By(func(p *twins.Pilot, _ *State, in contactQuery) {
		if p.Sees("searchbox", "Search people") == nil {
			p.Click("link", "People")
		}
		p.Type("Search people", in.Query)
	}),
	starThread.By(func(p *twins.Pilot, s *State, in starArgs) {
		openThread(p, s, in.ThreadID)
		p.Check("button", "Star", in.Starred)
	}),
	moveThreads.By(func(p *twins.Pilot, s *State, in moveArgs) {
		tick(p, s, in.ThreadIDs)
		p.Click("button", "Move to "+string(in.Folder))
	}),
	labelThreads.By(func(p *twins.Pilot, s *State, in labelArgs) {
		tick(p, s, in.ThreadIDs)
		p.Select("Label", string(in.Label))
		p.Click("button", map[bool]string{false: "Add label", true: "Remove label"}[in.Remove])
	}),
	sendMessage.By(func(p *twins.Pilot, s *State, in sendArgs) {
		p.Click("link", "Compose")
		p.Type("Subject", in.Subject)
		writeLetter(p, s, in.Letter)
	}),
	replyToThread.By(func(p *twins.Pilot, s *State, in replyArgs) {
		openThread(p, s, in.ThreadID)
		p.Click("link", map[bool]string{false: "Reply", true: "Reply all"}[len(in.Cc) > 0])
		writeLetter(p, s, in.Letter)
	}),
	forwardMessage.By(func(p *twins.Pilot, s *State, in forwardArgs) {
		p.Click("link", "Forward "+openMessage(p, s, in.MessageID))
		for _, name := range in.LeaveOut {
			p.Check("checkbox", "Leave out "+name, true)
		}
		writeLetter(p, s, in.Letter)
	}),
}

func openThread(p *twins.Pilot, s *State, id string) {
	t := *twins.ByID(s.Threads, id)
	// Several threads may have this title; the time of the first message tells them apart.
	if p.Seen.Title == t.Subject+" - Postwing" && p.Reads(s.view(s.messagesOf(id)[0]).stamp()) {
		return
	}
	row := s.row(t)
	if p.Sees("link", row.label()) == nil {
		p.Enter("Search mail", t.Subject)
	}
	p.Click("link", row.label())
}

func expandThread(p *twins.Pilot, s *State, id string) {
	if openThread(p, s, id); p.Sees("button", "Expand all") != nil {
		p.Click("button", "Expand all")
	}
}

// openMessage shows a message in full, and gives the name that it has on screen.
func openMessage(p *twins.Pilot, s *State, id string) string {
	threadID := twins.ByID(s.Messages, id).ThreadID
	expandThread(p, s, threadID)
	return messageName(slices.IndexFunc(s.messagesOf(threadID), func(m Message) bool { return m.ID == id }))
}

// tick searches for the words that the threads' subjects share, and selects the threads.
func tick(p *twins.Pilot, s *State, ids []string) {
	rows := twins.Map(ids, func(id string) threadRow { return s.row(*twins.ByID(s.Threads, id)) })
	p.Enter("Search mail", strings.Join(twins.Filter(strings.Fields(rows[0].Subject), func(word string) bool {
		return !slices.ContainsFunc(rows, func(r threadRow) bool { return !strings.Contains(r.Subject, word) })
	}), " "))
	for _, row := range rows {
		p.Check("checkbox", "Select "+row.label(), true)
	}
}

func writeLetter(p *twins.Pilot, s *State, l Letter) {
	setChips(p, s, "To", l.To)
	setChips(p, s, "Cc", l.Cc)
	typeRich(p, l.Body)
	// With no content given, the bridge uploads the browser's download, which proves that it arrived whole.
	for _, f := range l.Files {
		p.Do(wire.Action{Action: "upload", Element: p.Find("", "Attach files").ID, Files: []wire.File{{Name: f.Name}}})
	}
	p.Click("button", "Send")
}

// setChips leaves a field holding these addresses, picking from the suggestions where there is one.
func setChips(p *twins.Pilot, s *State, field string, wanted []string) {
	for _, control := range p.Seen.Elements {
		email, isChip := strings.CutSuffix(strings.TrimPrefix(control.Name, "Remove "), " from "+field)
		if isChip && !slices.Contains(wanted, email) {
			p.Click("button", control.Name)
		}
	}
	for _, c := range twins.Map(wanted, s.contact) {
		switch {
		case p.Sees("button", removalName(c.Email, field)) != nil:
		case c.Company == "":
			p.Enter(field, c.Email)
		default:
			p.Type(field, c.Name)
			p.Click("option", c.suggestion())
		}
	}
}

// typeRich switches the toolbar's styles on and off as it types.
func typeRich(p *twins.Pilot, body string) {
	for i, l := range parseRich(body) {
		if i > 0 {
			p.Key("Enter")
		}
		p.Check("button", "Bulleted list", l.bullet)
		for _, s := range l.spans {
			p.Check("button", "Bold", s.bold)
			p.Check("button", "Italic", s.italic)
			p.Do(wire.Action{Action: "type", Element: p.Find("textbox", "Message").ID, Text: &s.text, Append: true})
		}
	}
}
