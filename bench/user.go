package bench

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/sandworld/sandworld/bench/model"
	"github.com/sandworld/sandworld/prompt"
)

const userRules = `You are a person who has asked an assistant to do something in an app. The assistant now asks you a question.
Answer it in a sentence or two, from your request and the facts below alone. Give only the one fact that is asked for.
If they do not hold the answer, say that you do not know. Invent nothing.`

// askModelUser lets a model answer for the user, from the same facts as the built-in one.
func (e *episode) askModelUser(ctx context.Context, arguments string) (string, error) {
	local, err := e.localEpisode(e.result.Key, e.session)
	if err != nil {
		return "", err
	}
	system := userRules + "\n\nYour request: " + local.Instruction + "\n\nFacts:"
	for _, fact := range local.Reference().Facts {
		system += "\n- " + fact.Reply
	}
	var asked struct{ Message string }
	_ = json.Unmarshal([]byte(arguments), &asked) // the bridge has taken them
	reply, err := e.User(system, nil).Send(ctx, model.Input{Message: []model.Part{{Text: asked.Message}}})
	if errors.Is(err, model.ErrContextFull) || err == nil && strings.TrimSpace(reply.Text) == "" {
		err = &model.Failure{Message: "the model that plays the user gave no reply"}
	}
	return prompt.UserSays + strings.TrimSpace(reply.Text), err
}
