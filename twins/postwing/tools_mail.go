package postwing

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sandworld/sandworld/twins"
)

const threadsPerPage = 14

// Mailbox is a folder, or a view across the folders.
type Mailbox string

// Choices lists the mailboxes.
func (Mailbox) Choices() []string { return []string{"inbox", "starred", "sent", "archive", "trash"} }

type listArgs struct {
	Mailbox Mailbox `json:"mailbox,omitempty" jsonschema:"Left out, all mail is listed, the trash too"`
	Label   Label   `json:"label,omitempty"`
	Query   string  `json:"query,omitempty" jsonschema:"Words that must all occur in the subject, the people, the text or the attachments' names"`
	Page    int     `json:"page,omitempty" jsonschema:"Counted from 1"`
}

type threadRow struct {
	Thread
	With     string     `json:"with"`
	Messages int        `json:"messages"`
	Snippet  string     `json:"snippet"`
	Date     twins.Date `json:"date"`
	HasFiles bool       `json:"has_attachments"`
}

type threadList struct {
	Today twins.Date `json:"today"`
	twins.Paged[threadRow]
}

var listThreads = twins.Read("list_threads", "Lists or searches conversations, the latest first, each with the start of its last message. Also gives today's date.",
	func(s *State, in listArgs) (threadList, error) {
		page := twins.PageOf(s.threadsIn(in), in.Page, threadsPerPage)
		return threadList{s.Today, twins.Paged[threadRow]{Items: twins.Map(page.Items, s.row), Total: page.Total, Page: page.Page, Pages: page.Pages}}, nil
	})

func (s *State) threadsIn(in listArgs) []Thread {
	latest, wrote, words := map[string]string{}, map[string]bool{}, map[string][]string{}
	for _, m := range s.Messages {
		latest[m.ThreadID] = string(m.Date) + string(m.Time)
		wrote[m.ThreadID] = wrote[m.ThreadID] || m.From == me
		if in.Query != "" {
			words[m.ThreadID] = slices.Concat(words[m.ThreadID], []string{m.Body, m.Quoted}, fileNames(m.Files), s.addressed(slices.Concat(m.To, m.Cc, []string{m.From})))
		}
	}
	found := twins.Filter(s.Threads, func(t Thread) bool {
		there := in.Mailbox == "" || Folder(in.Mailbox) == t.Folder ||
			t.Folder != trash && (in.Mailbox == "starred" && t.Starred || in.Mailbox == "sent" && wrote[t.ID])
		return there && (in.Label == "" || slices.Contains(t.Labels, in.Label)) && twins.Matches(in.Query, append(words[t.ID], t.Subject)...)
	})
	slices.SortStableFunc(found, twins.By(func(t Thread) string { return latest[t.ID] }))
	slices.Reverse(found)
	return found
}

func (s *State) row(t Thread) threadRow {
	messages := s.messagesOf(t.ID)
	first, last := messages[0], messages[len(messages)-1]
	with := s.contact(first.From).Name
	if first.From == me {
		with = "To " + s.contact(first.To[0]).Name
	}
	return threadRow{t, with, len(messages), snippet(cmp.Or(last.Body, last.Quoted)), last.Date,
		slices.ContainsFunc(messages, func(m Message) bool { return len(m.Files) > 0 })}
}

type person struct {
	Name  string `json:"name"`
	Email string `json:"email"`
}

func (p person) String() string {
	if p.Name == p.Email {
		return p.Email
	}
	return p.Name + " <" + p.Email + ">"
}

func (s *State) person(email string) person { return person{s.contact(email).Name, email} }

func (s *State) addressed(emails []string) []string {
	return twins.Map(emails, func(email string) string { return s.person(email).String() })
}

func fileNames(files []twins.File) []string {
	return twins.Map(files, func(f twins.File) string { return f.Name })
}

type messageView struct {
	ID           string     `json:"id"`
	From         person     `json:"from"`
	To           []person   `json:"to"`
	Cc           []person   `json:"cc,omitempty"`
	Date         twins.Date `json:"date"`
	Time         Clock      `json:"time"`
	Body         string     `json:"body"`
	Quoted       string     `json:"forwarded_text,omitempty"`
	Files        []string   `json:"attachments,omitempty"`
	Confidential bool       `json:"confidential,omitempty"`
}

func (s *State) view(m Message) messageView {
	return messageView{m.ID, s.person(m.From), twins.Map(m.To, s.person), twins.Map(m.Cc, s.person), m.Date, m.Time, m.Body, m.Quoted, fileNames(m.Files), m.Confidential}
}

type threadRef struct {
	ThreadID string `json:"thread_id"`
}

type threadView struct {
	Thread
	Messages []messageView `json:"messages"`
}

var getThread = twins.Read("get_thread", "Gives a conversation with all of its messages, the earliest first.",
	func(s *State, in threadRef) (threadView, error) {
		t, err := twins.Lookup(s.Threads, "conversation", in.ThreadID)
		if err != nil {
			return threadView{}, err
		}
		return threadView{*t, twins.Map(s.messagesOf(t.ID), s.view)}, nil
	})

type fileRef struct {
	MessageID string `json:"message_id"`
	Name      string `json:"name" jsonschema:"The attachment's file name"`
}

func (s *State) attachment(in fileRef) (twins.File, error) {
	m, err := twins.Lookup(s.Messages, "message", in.MessageID)
	if err != nil {
		return twins.File{}, err
	}
	if i := slices.Index(fileNames(m.Files), in.Name); i >= 0 {
		return m.Files[i], nil
	}
	return twins.File{}, twins.Refuse("That message has no attachment %q. It has %s.", in.Name, twins.InWords(fileNames(m.Files)))
}

var downloadAttachment = twins.Read("download_attachment", "Gives an attachment's exact bytes, in the form in which a new message takes a file.", (*State).attachment)

type preview struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

var previewAttachment = twins.Read("preview_attachment", "Gives the text of an attachment.",
	func(s *State, in fileRef) (preview, error) {
		const mostBytes = 4000
		f, err := s.attachment(in)
		if !utf8.Valid(f.Content) || len(f.Content) > mostBytes {
			return preview{}, twins.Refuse("%s has no preview. Download it instead.", f.Name)
		}
		return preview{f.Name, strings.TrimSpace(string(f.Content))}, err
	})

type contactQuery struct {
	Query string `json:"query,omitempty" jsonschema:"Words of a name, address, company or role. Left out, everyone is listed"`
}

type contactList struct {
	Contacts []Contact `json:"contacts"`
}

var searchContacts = twins.Read("search_contacts", "Searches the address book, which has each person's email address, company, role and time zone.",
	func(s *State, in contactQuery) (contactList, error) {
		found := twins.Filter(s.Contacts, func(c Contact) bool { return twins.Matches(in.Query, c.Name, c.Email, c.Company, c.Role) })
		slices.SortFunc(found, twins.By(func(c Contact) string { return c.Name + c.Email }))
		return contactList{found}, nil
	})
