package tackboard

import (
	"fmt"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// Whether the policy allows the request, for the plans that come as a pair of look-alikes.
const (
	allowed   = true
	forbidden = false
)

var tasks = []twins.Template[State]{
	task(1, "Send a card to review", twins.Easy, twins.Train, "drag near-duplicate", sendToReview),
	task(2, "Rename a card", twins.Easy, twins.Train, "inline-edit hover near-duplicate", renameOnOneBoard),
	task(3, "Find the sprint's best day", twins.Easy, twins.Test, "look-up chart comparison", bestDay),
	task(4, "Start a card", twins.Easy, twins.Train, "drag policy near-duplicate", startACard(allowed)),
	like(4, task(5, "Start a blocked card", twins.Medium, twins.Train, "policy decline near-duplicate", startACard(forbidden))),
	task(6, "Assign a card", twins.Medium, twins.Test, "ask-user policy arithmetic", assignACard(allowed)),
	like(6, task(7, "Assign a card beyond capacity", twins.Medium, twins.Test, "ask-user policy decline arithmetic", assignACard(forbidden))),
	task(8, "Archive a card", twins.Easy, twins.Train, "hover policy near-duplicate", archiveACard(allowed)),
	like(8, task(9, "Archive a customer's open card", twins.Easy, twins.Train, "policy decline near-duplicate", archiveACard(forbidden))),
	task(10, "Move a card into a full column", twins.Medium, twins.Train, "drag refusal policy comparison", makeRoom),
	task(11, "Write up a new card", twins.Medium, twins.Train, "ask-user form inline-edit", writeUpCard),
	task(12, "Sort a column by due date", twins.Medium, twins.Test, "drag comparison", sortByDueDate),
	task(13, "Add up someone's overdue points", twins.Medium, twins.Train, "look-up arithmetic near-duplicate", overduePoints),
	task(14, "Finish a card with an open checklist", twins.Medium, twins.Train, "drag refusal policy", finishCard),
	task(15, "Fill To do up to the velocity", twins.Hard, twins.Test, "drag chart arithmetic cross-screen long", fillToVelocity),
	task(16, "Hand over someone's cards", twins.Hard, twins.Train, "bulk policy arithmetic cross-screen long", handOver),
	task(17, "Split a card", twins.Hard, twins.Train, "form inline-edit hover long", splitCard),
	task(18, "Triage the reported bugs", twins.Hard, twins.Test, "bulk keyboard drag arithmetic cross-screen long", triageBugs),
	task(19, "Carry out the stand-up's decisions", twins.Hard, twins.Train, "inline-edit drag cross-screen long", followUpStandUp),
	task(20, "Clear the reviews of the board furthest behind", twins.Hard, twins.Test, "chart comparison drag cross-screen long", clearReviews),
}

func taskID(n int) string { return fmt.Sprintf("tb-%02d", n) }

func task(n int, title string, difficulty twins.Difficulty, split twins.Split, tags string, draw func(*planner)) twins.Template[State] {
	return twins.Template[State]{ID: taskID(n), Title: title, Difficulty: difficulty, Split: split, Tags: strings.Fields(tags), Plan: planOf(draw)}
}

// like names the allowed look-alike of a forbidden request.
func like(n int, t twins.Template[State]) twins.Template[State] {
	t.LookAlike = taskID(n)
	return t
}
