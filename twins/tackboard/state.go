package tackboard

import (
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// State is one team's workspace.
type State struct {
	Today twins.Date `json:"today"`
	// Me names the person who is signed in.
	Me     string   `json:"me"`
	Sprint Sprint   `json:"sprint"`
	People []Person `json:"people"`
	Boards []Board  `json:"boards"`
	Cards  []Card   `json:"cards"`
}

// Sprint is the two weeks that all boards are in.
type Sprint struct {
	Number int        `json:"number"`
	First  twins.Date `json:"first_day"`
	Last   twins.Date `json:"last_day"`
}

// Person is a member of the team.
type Person struct {
	Name string `json:"name" diff:"key"`
	Role string `json:"role"`
	// Capacity is the most points that they should carry.
	Capacity  int        `json:"capacity"`
	AwayUntil twins.Date `json:"away_until,omitempty"`
}

// Board is one product's columns and history.
type Board struct {
	ID       string     `json:"id"`
	Name     string     `json:"name"`
	Lead     string     `json:"lead"`
	Columns  []Column   `json:"columns"`
	Burndown Burndown   `json:"burndown"`
	Velocity []Velocity `json:"velocity"`
}

// Column holds the ids of its cards from the top down.
type Column struct {
	Name Stage `json:"name" diff:"key"`
	// Limit is the most cards that it takes, or 0 for any number.
	Limit int      `json:"limit"`
	Cards []string `json:"cards"`
}

// Burndown is the points that were left when the sprint began, and after each working day so far.
type Burndown struct {
	Start     int   `json:"start"`
	Remaining []int `json:"remaining"`
}

// Velocity is what came of a finished sprint, in points.
type Velocity struct {
	Sprint    int `json:"sprint"`
	Planned   int `json:"planned"`
	Completed int `json:"completed"`
}

// Card is one piece of work.
type Card struct {
	ID       string     `json:"id"`
	Board    string     `json:"board_id"`
	Title    string     `json:"title"`
	Column   Stage      `json:"column"`
	Assignee string     `json:"assignee,omitempty"`
	Priority Priority   `json:"priority"`
	Points   int        `json:"points"`
	Due      twins.Date `json:"due_date,omitempty"`
	Labels   []Label    `json:"labels,omitempty"`
	// WaitsFor is the id of a card that should be done before this one starts.
	WaitsFor string `json:"waits_for,omitempty"`
	// An archived card is in no column's list, and remembers the column that it left.
	Archived bool `json:"archived,omitempty"`

	Description string    `json:"description,omitempty"`
	Checklist   []Item    `json:"checklist,omitempty"`
	Comments    []Comment `json:"comments,omitempty"`
}

// Item is one line of a checklist.
type Item struct {
	Text string `json:"text"`
	Done bool   `json:"done"`
}

// Comment is a remark on a card.
type Comment struct {
	Author string     `json:"author"`
	Date   twins.Date `json:"date"`
	Text   string     `json:"text"`
}

// Stage names a column. All boards have the same five.
type Stage string

const (
	backlog    Stage = "Backlog"
	toDo       Stage = "To do"
	inProgress Stage = "In progress"
	inReview   Stage = "In review"
	done       Stage = "Done"
)

var stages = []Stage{backlog, toDo, inProgress, inReview, done}

// Choices lists the columns from left to right.
func (Stage) Choices() []string { return texts(stages) }

func (s Stage) started() bool  { return s != backlog && s != toDo }
func (s Stage) underway() bool { return s != backlog && s != done }

// Priority says how much a card matters.
type Priority string

const (
	urgent Priority = "Urgent"
	high   Priority = "High"
	medium Priority = "Medium"
	low    Priority = "Low"
)

var priorities = []Priority{urgent, high, medium, low}

// Choices lists the priorities, highest first.
func (Priority) Choices() []string { return texts(priorities) }

// Label sorts cards into kinds.
type Label string

const (
	bug      Label = "Bug"
	customer Label = "Customer"
	design   Label = "Design"
	rework   Label = "Rework"
	security Label = "Security"
)

var labels = []Label{bug, customer, design, rework, security}

// Choices lists the labels.
func (Label) Choices() []string { return texts(labels) }

func texts[T ~string](values []T) []string {
	return twins.Map(values, func(v T) string { return string(v) })
}

func (s *State) card(id string) *Card   { return twins.ByID(s.Cards, id) }
func (s *State) board(id string) *Board { return twins.ByID(s.Boards, id) }

func (s *State) person(name string) *Person {
	return twins.Find(s.People, func(p *Person) bool { return p.Name == name })
}

func (b *Board) column(stage Stage) *Column { return &b.Columns[slices.Index(stages, stage)] }

func (s *State) columnOf(c *Card) *Column { return s.board(c.Board).column(c.Column) }

// load is the points of a person's cards that are under way.
func (s *State) load(name string) int {
	return points(twins.Filter(s.Cards, func(c Card) bool { return c.Assignee == name && c.underway() }))
}

func points(cards []Card) int { return twins.Sum(cards, func(c Card) int { return c.Points }) }

func (c Card) underway() bool             { return !c.Archived && c.Column.underway() }
func (c Card) has(label Label) bool       { return slices.Contains(c.Labels, label) }
func (c Card) overdue(on twins.Date) bool { return c.Due != "" && c.Due < on && c.Column != done }
func (c Card) unticked() []Item {
	return twins.Filter(c.Checklist, func(i Item) bool { return !i.Done })
}

// name is how screens and verdicts call a card.
func (c Card) name() string { return c.ID + " " + c.Title }

// face is the card as boards and lists show it.
func (c Card) face() Card {
	c.Description, c.Checklist, c.Comments = "", nil, nil
	return c
}

func (c *Column) remove(id string) {
	c.Cards = slices.DeleteFunc(c.Cards, func(other string) bool { return other == id })
}
