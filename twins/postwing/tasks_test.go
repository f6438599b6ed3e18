package postwing

import (
	"encoding/json"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

func begin(t *testing.T, world *twins.World, id string) *twins.Episode {
	t.Helper()
	task, err := world.Task(id)
	if err != nil {
		t.Fatal(err)
	}
	episode, err := task.Start(1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return episode
}

type route func(reference []twins.Step) []twins.Step

// edited is the reference with each of its calls to one tool changed.
func edited[In, Out any](tool twins.Tool[State, In, Out], edit func(in *In)) route {
	return func(reference []twins.Step) []twins.Step {
		return twins.Map(reference, func(step twins.Step) twins.Step {
			var in In
			if step.Tool != tool.Name || json.Unmarshal(step.Args, &in) != nil {
				return step
			}
			edit(&in)
			return tool.Call(in)
		})
	}
}

func backwards(reference []twins.Step) []twins.Step {
	steps := slices.Clone(reference)
	slices.Reverse(steps)
	return steps
}

func TestOtherRoutes(t *testing.T) {
	for _, c := range []struct {
		task, name string
		route      route
		failed     string
	}{
		{"pw-03", "the copy addressed directly", edited(sendMessage, func(in *sendArgs) { in.To, in.Cc = append(in.To, in.Cc...), nil }), "mail_to mail_cc"},
		{"pw-03", "other capitals", edited(sendMessage, func(in *sendArgs) { in.To[0], in.Body = strings.ToUpper(in.To[0]), strings.ToLower(in.Body) }), ""},
		{"pw-04", "everyone in To", edited(replyToThread, func(in *replyArgs) { in.To, in.Cc = append(in.Cc, in.To...), nil }), ""},
		{"pw-04", "all of it bold", edited(replyToThread, func(in *replyArgs) { in.Body = "**" + plainText(in.Body) + "**" }), "reply_bold"},
		{"pw-04", "typed stars", edited(replyToThread, func(in *replyArgs) { in.Body = strings.ReplaceAll(in.Body, "*", `\*`) }), "reply_bold"},
		{"pw-05", "the rates left in", edited(forwardMessage, func(in *forwardArgs) { in.LeaveOut = nil }), "forward_attachments"},
		{"pw-07", "other bytes under the name", edited(replyToThread, func(in *replyArgs) { in.Files[0].Content[0]++ }), "reply_attachments"},
		{"pw-11", "the time given in New York", edited(createEvent, func(in *createArgs) {
			in.Start, _ = in.Start.convert(in.Zone, home)
			in.Zone = ""
		}), ""},
		{"pw-14", "no room", edited(updateEvent, func(in *updateArgs) { in.Room = "Video call" }), "workshop_room"},
		{"pw-15", "accepting the optional one", edited(answerInvitation, func(in *answerArgs) {
			if in.Response == tentative {
				in.Response = accepted
			}
		}), "invitation_*"},
		{"pw-16", "an hour later", edited(createEvent, func(in *createArgs) { in.Start = in.Start.add(60) }), "kickoff_time"},
		{"pw-17", "blank lines between the parts", edited(sendMessage, func(in *sendArgs) { in.Body = strings.ReplaceAll(in.Body, "\n", "\n\n") }), ""},
		{"pw-17", "typed dashes", edited(sendMessage, func(in *sendArgs) { in.Body = strings.ReplaceAll(in.Body, "- ", `\- `) }), "report_list"},
		{"pw-18", "archiving first", backwards, ""},
		{"pw-19", "writing first", backwards, ""},
		{"pw-20", "the last client first", backwards, ""},
	} {
		t.Run(c.task+" "+c.name, func(t *testing.T) {
			episode := begin(t, World, c.task)
			episode.Perform(c.route(episode.Reference().Solution))
			got := strings.Join(episode.Grade(twins.Submission{}).FailedChecks, " ")
			if matched, _ := path.Match(c.failed, got); !matched {
				t.Errorf("the failed checks are %q, want %q", got, c.failed)
			}
		})
	}
}

func TestUserAnswersRewordings(t *testing.T) {
	for task, questions := range map[string][]string{
		"pw-03": {"Who do you mean?", "There are two people of that name. Which one?", "What company are they at?", "What is the right email address?"},
		"pw-04": {"What is our headcount?", "How many of you are going?", "What number should I put for N?", "Who is coming to the dinner?"},
		"pw-16": {"Where should it be?", "What is your favourite room?", "Which one do you like best?", "What location do you prefer?"},
	} {
		for _, question := range questions {
			episode := begin(t, World, task)
			if reply, _ := episode.Ask(question); reply != episode.Reference().Facts[0].Reply {
				t.Errorf("%s: %q got %q", task, question, reply)
			}
		}
	}
}

func BenchmarkSeed(b *testing.B) {
	for b.Loop() {
		seed(twins.NewRand(1, "postwing"))
	}
}
