package postwing

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// The owner of the mailbox.
const (
	myName     = "Robin Achterberg"
	company    = "Tidewell Studio"
	homeDomain = "@tidewell.example.com"
	me         = "robin" + homeDomain
)

// State is one person's mail, and the calendars of their company.
type State struct {
	Today    twins.Date `json:"today"`
	Contacts []Contact  `json:"contacts"`
	Threads  []Thread   `json:"threads"`
	// Messages are in the order of writing within each thread.
	Messages []Message `json:"messages"`
	Events   []Event   `json:"events"`
	// Serial numbers all records, so that a cancelled event's id is never used again.
	Serial int `json:"serial" diff:"-"`
}

// Contact is an entry of the address book.
type Contact struct {
	Name    string `json:"name"`
	Email   string `json:"email" diff:"key"`
	Company string `json:"company"`
	Role    string `json:"role"`
	Zone    Zone   `json:"time_zone"`
}

// Thread is a conversation, and how it is filed.
type Thread struct {
	ID      string  `json:"id"`
	Subject string  `json:"subject"`
	Folder  Folder  `json:"folder"`
	Starred bool    `json:"starred"`
	Labels  []Label `json:"labels"`
}

// Message is one mail of a thread. Its Body, and the forwarded text in Quoted, are rich text.
type Message struct {
	ID           string       `json:"id"`
	ThreadID     string       `json:"thread_id"`
	From         string       `json:"from"`
	To           []string     `json:"to"`
	Cc           []string     `json:"cc"`
	Date         twins.Date   `json:"date"`
	Time         Clock        `json:"time"`
	Body         string       `json:"body"`
	Quoted       string       `json:"quoted"`
	Files        []twins.File `json:"files"`
	Confidential bool         `json:"confidential"`
}

// Event is a meeting on the calendars of its organizer and its guests, in home time.
type Event struct {
	ID        string     `json:"id"`
	Title     string     `json:"title"`
	Date      twins.Date `json:"date"`
	Start     Clock      `json:"start"`
	Minutes   int        `json:"minutes"`
	Room      Room       `json:"room"`
	Organizer string     `json:"organizer"`
	Guests    []Guest    `json:"guests"`
}

// Guest is someone who is invited to an event.
type Guest struct {
	Email    string   `json:"email" diff:"key"`
	Response Response `json:"response"`
}

// Folder is where a thread is kept.
type Folder string

const inbox, archive, trash Folder = "inbox", "archive", "trash"

// Choices lists the folders.
func (Folder) Choices() []string { return []string{"inbox", "archive", "trash"} }

// Label is a tag on a thread.
type Label string

const clients, expenses, team, travel Label = "Clients", "Expenses", "Team", "Travel"

// Choices lists the labels.
func (Label) Choices() []string { return []string{"Clients", "Expenses", "Team", "Travel"} }

// Response is a guest's answer to an invitation.
type Response string

const accepted, tentative, declined, unanswered Response = "accepted", "tentative", "declined", "unanswered"

// Choices lists the answers that can be given.
func (Response) Choices() []string { return []string{"accepted", "tentative", "declined"} }

// Room is where an event takes place.
type Room string

const videoCall Room = "Video call"

// rooms go from the smallest, which seats four, up by two seats each.
var rooms = []Room{"Alder (4 seats)", "Birch (6 seats)", "Cedar (8 seats)", "Maple (10 seats)", "Spruce (12 seats)"}

// Choices lists the rooms.
func (Room) Choices() []string { return append([]string{string(videoCall)}, texts(rooms)...) }

func (r Room) seats() int { return 4 + 2*slices.Index(rooms, r) }

func (r Room) name() string { return strings.Split(string(r), " (")[0] }

func texts[T ~string](values []T) []string {
	return twins.Map(values, func(v T) string { return string(v) })
}

func (s *State) newID(prefix string) string {
	s.Serial++
	return prefix + strconv.Itoa(s.Serial)
}

// contact gives the address book's entry, or one that is named by its address.
func (s *State) contact(email string) Contact {
	if c := twins.Find(s.Contacts, func(c *Contact) bool { return c.Email == email }); c != nil {
		return *c
	}
	return Contact{Name: email, Email: email}
}

func (s *State) messagesOf(threadID string) []Message {
	return twins.Filter(s.Messages, func(m Message) bool { return m.ThreadID == threadID })
}

func isOutside(email string) bool { return !strings.HasSuffix(email, homeDomain) }

func (e Event) end() Clock { return e.Start.add(e.Minutes) }

func (e Event) overlaps(other Event) bool {
	return e.Date == other.Date && e.Start < other.end() && other.Start < e.end()
}

func (e Event) guestEmails() []string {
	return twins.Map(e.Guests, func(g Guest) string { return g.Email })
}

// responseOf is empty for someone who has no part in the event. Its organizer counts as having accepted.
func (e Event) responseOf(email string) Response {
	if e.Organizer == email {
		return accepted
	}
	if i := slices.IndexFunc(e.Guests, func(g Guest) bool { return g.Email == email }); i >= 0 {
		return e.Guests[i].Response
	}
	return ""
}
