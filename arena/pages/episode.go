package pages

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/arena"
	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/wire"
)

// episodeView is an episode laid out for stepping through.
type episodeView struct {
	*arena.Episode
	siblings []arena.Entry
	frames   []frame
	// size is that of its screenshots, and zero if it has none.
	size image.Point
}

// frame is one move, with what the agent had last been shown when it made it.
type frame struct {
	seen results.Shown
	// turn is set on the first frame of a turn.
	turn *results.Turn
	// move is nil for a turn that called no tool, and for the screen after the last move.
	move *results.Move
	step wire.Step
	// calls are the lines of the call log that the move became.
	calls []wire.Call
}

func (s Site) episodes(ids []string) (templ.Component, error) {
	views := make([]*episodeView, len(ids))
	for i, id := range ids {
		var err error
		if views[i], err = s.viewOf(id); err != nil {
			return nil, err
		}
	}
	return s.episodePage(views), nil
}

func (s Site) viewOf(id string) (*episodeView, error) {
	episode, err := s.Store.Episode(id)
	if err != nil {
		return nil, err
	}
	v := &episodeView{Episode: episode}
	v.siblings, err = s.Store.Siblings(episode)
	slices.SortFunc(v.siblings, func(a, b arena.Entry) int { return a.Compare(b.Key) })
	if episode.Trace == nil {
		return v, err
	}
	v.frames = framesOf(episode.Trace, episode.Mode, episode.Status)
	if first, missing := s.Store.File(episode.RunID, episode.Trace.First.Screen); missing == nil {
		config, _ := png.DecodeConfig(bytes.NewReader(first)) // a broken one is shown as text
		v.size = image.Pt(config.Width, config.Height)
	}
	return v, err
}

// framesOf trusts no index in the trace, which anyone may have written.
func framesOf(trace *results.Trace, mode wire.Mode, status string) []frame {
	var frames []frame
	seen, logged := trace.First, 0
	for i := range trace.Turns {
		f := frame{seen: seen, turn: &trace.Turns[i]}
		if len(f.turn.Moves) == 0 {
			frames = append(frames, f)
		}
		for _, move := range trace.Turns[i].Moves {
			if f.move = &move; move.Step > 0 && move.Step <= len(trace.Steps) {
				f.step = trace.Steps[move.Step-1]
				upTo := min(max(f.step.Calls, logged), len(trace.Calls))
				f.calls, logged = trace.Calls[logged:upTo], upTo
			}
			if mode == wire.ModeTools {
				f.seen = results.Shown{}
			} else if move.Result.Screen != "" || strings.HasPrefix(move.Result.Text, "Screen: ") {
				seen = move.Result
			}
			frames, f = append(frames, f), frame{seen: seen}
		}
	}
	if status != results.Finished && mode != wire.ModeTools {
		frames = append(frames, frame{seen: seen})
	}
	return frames
}

func (f frame) title() string {
	switch {
	case f.move != nil:
		return strings.TrimSpace(f.move.Name + " " + f.step.Target)
	case f.turn != nil:
		return "No tool was called"
	}
	return "The last screen"
}

func (f frame) refused() bool {
	return f.move != nil && f.move.Result.Code != "" || slices.ContainsFunc(f.calls, func(c wire.Call) bool { return c.Refusal != "" })
}

// reply is what came of the move, unless that is the next screen.
func (f frame) reply() string {
	if f.move == nil || strings.HasPrefix(f.move.Result.Text, "Screen: ") {
		return ""
	}
	return indented(f.move.Result.Text)
}

// around splits a screen's text around the control that the move was aimed at.
func (f frame) around() (before, target, after string) {
	var aimed struct{ Element int }
	if f.move != nil && json.Unmarshal([]byte(f.move.Arguments), &aimed) == nil {
		if start := strings.Index(f.seen.Text, fmt.Sprintf("[%d ", aimed.Element)); start >= 0 {
			end := start + strings.IndexByte(f.seen.Text[start:], ']') + 1
			return f.seen.Text[:start], f.seen.Text[start:end], f.seen.Text[end:]
		}
	}
	return f.seen.Text, "", ""
}

// stroke is an action drawn on the screen: a ring, with a line from it for a drag or a scroll.
type stroke struct{ x, y, toX, toY float64 }

func (f frame) stroke(size image.Point) *stroke {
	a := f.step.Action
	if a == nil || a.Action != "scroll" && (a.X == nil || a.Y == nil) {
		return nil
	}
	s := stroke{x: float64(size.X) / 2, y: float64(size.Y) / 2}
	if a.X != nil && a.Y != nil {
		s.x, s.y = *a.X, *a.Y
	}
	way := map[string]image.Point{"up": {0, -120}, "down": {0, 120}, "left": {-120, 0}, "right": {120, 0}}[strings.ToLower(a.Direction)]
	if s.toX, s.toY = s.x+float64(way.X), s.y+float64(way.Y); a.To != nil && a.To.X != nil && a.To.Y != nil {
		s.toX, s.toY = *a.To.X, *a.To.Y
	}
	return &s
}

func indented(text string) string {
	var out bytes.Buffer
	// Indenting deep nesting would multiply its size.
	if len(text) > 20_000 || json.Indent(&out, []byte(text), "", " ") != nil || out.Len() > 4*len(text) {
		return text
	}
	return out.String()
}
