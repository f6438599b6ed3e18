package postwing

import (
	"slices"

	"github.com/sandworld/sandworld/twins"
)

type filed struct {
	Threads []Thread `json:"threads"`
}

// refile changes each of some threads.
func (s *State) refile(ids []string, change func(*Thread)) (filed, error) {
	var done filed
	if len(ids) == 0 {
		return done, twins.Refuse("Select at least one conversation.")
	}
	for _, id := range ids {
		t, err := twins.Lookup(s.Threads, "conversation", id)
		if err != nil {
			return done, err
		}
		change(t)
		done.Threads = append(done.Threads, *t)
	}
	return done, nil
}

type starArgs struct {
	ThreadID string `json:"thread_id"`
	Starred  bool   `json:"starred"`
}

var starThread = twins.Write("star_thread", "Stars a conversation, or takes its star away.",
	func(s *State, in starArgs) (filed, error) {
		return s.refile([]string{in.ThreadID}, func(t *Thread) { t.Starred = in.Starred })
	})

type moveArgs struct {
	ThreadIDs []string `json:"thread_ids"`
	Folder    Folder   `json:"folder"`
}

var moveThreads = twins.Write("move_threads", "Moves conversations to the inbox, the archive or the trash.",
	func(s *State, in moveArgs) (filed, error) {
		return s.refile(in.ThreadIDs, func(t *Thread) { t.Folder = in.Folder })
	})

type labelArgs struct {
	ThreadIDs []string `json:"thread_ids"`
	Label     Label    `json:"label"`
	Remove    bool     `json:"remove,omitempty" jsonschema:"Takes the label off instead"`
}

var labelThreads = twins.Write("label_threads", "Puts a label on conversations. They keep their folder and their other labels.",
	func(s *State, in labelArgs) (filed, error) {
		return s.refile(in.ThreadIDs, func(t *Thread) {
			t.Labels = twins.Filter(t.Labels, func(l Label) bool { return l != in.Label })
			if !in.Remove {
				t.Labels = append(t.Labels, in.Label)
				slices.Sort(t.Labels)
			}
		})
	})
