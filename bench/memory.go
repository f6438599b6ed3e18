package bench

import (
	"context"
	"fmt"
	"strings"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/bench/model"
	"github.com/sandworld/sandworld/twins"
)

const (
	// mostImageBytes stays, in base64, under the 20 MB that the strictest provider takes in a request.
	mostImageBytes = 12 << 20
	// keptResults is how many of the latest results a collapse keeps whole.
	keptResults = 3
	// A result this short, such as a refusal, is never dropped.
	shortResult = 300
)

// memory is an episode's conversation. Providers bind a model's reasoning to all
// that came before it, so no earlier turn is ever edited. When the conversation
// has grown too large, a new one starts with the story so far: all that the model
// said and called, and only its latest results. That works alike on every provider.
type memory struct {
	settings results.Settings
	task     string
	start    func() model.Conversation

	conversation model.Conversation
	turns        []pastTurn
	// These measure the conversation since it started.
	images, imageBytes int
	tokens, baseTokens int64
}

type pastTurn struct {
	text    string
	results []model.Result
}

func (m *memory) begin(screen model.Part) model.Input {
	m.conversation = m.start()
	screen.Text = strings.TrimSpace(m.task + "\n\n" + screen.Text)
	m.count(screen)
	return model.Input{Message: []model.Part{screen}}
}

func (m *memory) Send(ctx context.Context, input model.Input) (model.Reply, error) {
	reply, err := m.conversation.Send(ctx, input)
	if m.tokens = reply.Tokens.Prompt() + reply.Tokens.Output; m.baseTokens == 0 {
		m.baseTokens = m.tokens
	}
	return reply, err
}

func (m *memory) count(part model.Part) {
	if part.Image != nil {
		m.images, m.imageBytes = m.images+1, m.imageBytes+len(part.Image)
	}
}

func (m *memory) note(reply model.Reply, outcomes []model.Result) {
	for i := range outcomes {
		m.count(outcomes[i].Part)
	}
	m.turns = append(m.turns, pastTurn{reply.Text, outcomes})
}

// isFull also wants the conversation to have grown by half, so that a long story does not collapse on every turn.
func (m *memory) isFull() bool {
	return m.images > m.settings.CollapseScreens || m.imageBytes > mostImageBytes || m.tokens > max(m.settings.CollapseTokens, m.baseTokens*3/2)
}

// collapse starts a new conversation, and gives its first message.
func (m *memory) collapse(keep int) model.Input {
	m.conversation, m.images, m.imageBytes, m.tokens, m.baseTokens = m.start(), 0, 0, 0, 0
	left := twins.Sum(m.turns, func(t pastTurn) int { return len(t.results) })
	var parts []model.Part
	var story strings.Builder
	story.WriteString(m.task + "\n\nYou have begun this request already. Here is what you said and did; older results have been removed.\n")
	for _, turn := range m.turns {
		if turn.text != "" {
			fmt.Fprintf(&story, "\nYou said: %s", turn.text)
		}
		for i := range turn.results {
			result := &turn.results[i]
			if left--; left >= keep && (result.Image != nil || len(result.Text) > shortResult && result.Name != twins.AskUser) {
				result.Part = model.Part{Text: "(removed)"}
			}
			if fmt.Fprintf(&story, "\nYou called %s %s\nResult: %s\n", result.Name, result.Arguments, result.Text); result.Image != nil {
				parts = append(parts, model.Part{Text: story.String(), Image: result.Image})
				m.count(result.Part)
				story.Reset()
			}
		}
	}
	return model.Input{Message: append(parts, model.Part{Text: story.String() + "\nGo on from here."})}
}
