package postwing

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

var mailboxes = []struct {
	Mailbox
	name, icon string
}{{"inbox", "Inbox", "inbox"}, {"starred", "Starred", "star"}, {"sent", "Sent", "send"}, {"archive", "Archive", "archive"}, {"trash", "Trash", "trash-2"}}

func page(s *twins.Screen, title, current string, content templ.Component) twins.Page {
	return twins.Page{Title: title + " - Postwing", Body: frame(s, current, content)}
}

func mailboxScreen(s *twins.Screen) twins.Page {
	in := listArgs{Label: Label(s.Query.Get("label")), Query: s.Query.Get("q"), Page: s.Int("page")}
	title := string(in.Label)
	if in.Query != "" {
		title = "Search results"
	} else if in.Label == "" {
		box := mailboxes[0]
		for _, other := range mailboxes {
			if string(other.Mailbox) == s.Query.Get("in") {
				box = other
			}
		}
		in.Mailbox, title = box.Mailbox, box.name
	}
	list := listThreads.Get(s, in)
	paging := ui.Paging{Page: list.Page, Pages: list.Pages, Size: threadsPerPage, Total: list.Total, View: func(n int) string { return s.With("page", strconv.Itoa(n)) }}
	return page(s, title, title, mailbox(s, title, Folder(in.Mailbox), list, paging))
}

func threadScreen(s *twins.Screen) twins.Page {
	t := getThread.Get(s, threadRef{s.Param("id")})
	var shown *preview
	if name := s.Query.Get("file"); name != "" {
		shown = new(previewAttachment.Get(s, fileRef{s.Query.Get("of"), name}))
	}
	return page(s, t.Subject, "", thread(s, t, shown))
}

func peopleScreen(s *twins.Screen) twins.Page {
	return page(s, "People", "People", people(s, searchContacts.Get(s, contactQuery{s.Query.Get("who")}).Contacts))
}

// label tells a thread from others of the same subject.
func (r threadRow) label() string {
	return fmt.Sprintf("%s, %s, %s", r.Subject, r.With, r.Date.Format("Jan 2"))
}

func (m messageView) stamp() string { return m.Date.Format("Mon, Jan 2") + ", " + string(m.Time) }

// messageName names the message at a place in its thread.
func messageName(i int) string { return fmt.Sprint("message ", i+1) }

func threadPath(id string) string { return "/threads/" + id }

func listPeople(all []person) string { return strings.Join(twins.Map(all, person.String), ", ") }

func initials(name string) string {
	return strings.ToUpper(strings.Join(twins.Map(strings.Fields(name), func(word string) string { return word[:1] }), ""))
}

func tintOf(name string) string { return fmt.Sprint("tint-", len(name)%4) }

func options(values []string) []ui.Option {
	return twins.Map(values, func(v string) ui.Option { return ui.Option{Value: v, Label: v} })
}
