package helmdesk

import (
	"cmp"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

var listMacros = twins.Read("list_macros", "Lists the macros, each with its reply and the changes that it makes to a ticket.",
	func(s *State, _ twins.None) ([]Macro, error) { return s.Macros, nil })

type macroArgs struct {
	Name   string `json:"name"`
	Folder Folder `json:"folder"`
	Reply  string `json:"reply" jsonschema:"Sent to the customer as it stands"`
	Status Status `json:"sets_status,omitempty"`
	Team   Team   `json:"moves_to_team,omitempty"`
	Tag    Tag    `json:"adds_tag,omitempty"`
}

var createMacro = twins.Write("create_macro", "Saves a new macro. It cannot be edited or deleted afterwards.",
	func(s *State, in macroArgs) (Macro, error) {
		if slices.ContainsFunc(s.Macros, func(m Macro) bool { return verifiers.Plain(m.Name) == verifiers.Plain(in.Name) }) {
			return Macro{}, twins.RefuseField("name", "There is already a macro of this name.")
		}
		m := Macro{twins.NextID(s.Macros, "M-"), in.Name, in.Folder, in.Reply, in.Status, in.Team, in.Tag}
		s.Macros = append(s.Macros, m)
		return m, required("name", in.Name, "reply", in.Reply)
	})

type applyArgs struct {
	TicketIDs []string `json:"ticket_ids"`
	MacroID   string   `json:"macro_id"`
}

var applyMacro = twins.Write("apply_macro", "Sends a macro's reply on one or more tickets at once, and makes its changes to each.",
	func(s *State, in applyArgs) (changed, error) {
		m, err := twins.Lookup(s.Macros, "macro", in.MacroID)
		if err != nil {
			return changed{}, err
		}
		return s.editAll(in.TicketIDs, func(t *Ticket) {
			t.say(reply, me, s.Today, m.Reply)
			m.change(t)
		})
	})

func (m Macro) change(t *Ticket) {
	t.Status, t.Team = cmp.Or(m.Status, t.Status), cmp.Or(m.Team, t.Team)
	if m.Tag != "" {
		t.set(addTag, string(m.Tag))
	}
}

// effects says in words what the macro changes.
func (m Macro) effects() []string {
	var all []string
	for _, effect := range [][2]string{{"Status: ", string(m.Status)}, {"Team: ", string(m.Team)}, {"Tag: ", string(m.Tag)}} {
		if effect[1] != "" {
			all = append(all, effect[0]+effect[1])
		}
	}
	return all
}
