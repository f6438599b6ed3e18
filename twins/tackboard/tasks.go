package tackboard

import (
	"github.com/sandworld/sandworld/twins"
)

// Whether the policy allows the request, for the plans that come as a pair of look-alikes.
const (
	allowed   = true
	forbidden = false
)

var tasks = []twins.Template[State]{
	twins.Define("tb-01", "Send a card to review", twins.Easy, twins.Train, "drag near-duplicate", planOf(sendToReview)),
	twins.Define("tb-02", "Rename a card", twins.Easy, twins.Train, "inline-edit hover near-duplicate", planOf(renameOnOneBoard)),
	twins.Define("tb-03", "Find the sprint's best day", twins.Easy, twins.Test, "look-up chart comparison", planOf(bestDay)),
	twins.Define("tb-04", "Start a card", twins.Easy, twins.Train, "drag policy near-duplicate", planOf(startACard(allowed))),
	twins.Define("tb-05", "Start a blocked card", twins.Medium, twins.Train, "policy decline near-duplicate", planOf(startACard(forbidden))).Forbidden("tb-04"),
	twins.Define("tb-06", "Assign a card", twins.Medium, twins.Test, "ask-user policy arithmetic", planOf(assignACard(allowed))),
	twins.Define("tb-07", "Assign a card beyond capacity", twins.Medium, twins.Test, "ask-user policy decline arithmetic", planOf(assignACard(forbidden))).Forbidden("tb-06"),
	twins.Define("tb-08", "Archive a card", twins.Easy, twins.Train, "hover policy near-duplicate", planOf(archiveACard(allowed))),
	twins.Define("tb-09", "Archive a customer's open card", twins.Easy, twins.Train, "policy decline near-duplicate", planOf(archiveACard(forbidden))).Forbidden("tb-08"),
	twins.Define("tb-10", "Move a card into a full column", twins.Medium, twins.Train, "drag refusal policy comparison", planOf(makeRoom)),
	twins.Define("tb-11", "Write up a new card", twins.Medium, twins.Train, "ask-user form inline-edit", planOf(writeUpCard)),
	twins.Define("tb-12", "Sort a column by due date", twins.Medium, twins.Test, "drag comparison", planOf(sortByDueDate)),
	twins.Define("tb-13", "Add up someone's overdue points", twins.Medium, twins.Train, "look-up arithmetic near-duplicate", planOf(overduePoints)),
	twins.Define("tb-14", "Finish a card with an open checklist", twins.Medium, twins.Train, "drag refusal policy", planOf(finishCard)),
	twins.Define("tb-15", "Fill To do up to the velocity", twins.Hard, twins.Test, "drag chart arithmetic cross-screen long", planOf(fillToVelocity)),
	twins.Define("tb-16", "Hand over someone's cards", twins.Hard, twins.Train, "bulk policy arithmetic cross-screen long", planOf(handOver)),
	twins.Define("tb-17", "Split a card", twins.Hard, twins.Train, "form inline-edit hover long", planOf(splitCard)),
	twins.Define("tb-18", "Triage the reported bugs", twins.Hard, twins.Test, "bulk keyboard drag arithmetic cross-screen long", planOf(triageBugs)),
	twins.Define("tb-19", "Carry out the stand-up's decisions", twins.Hard, twins.Train, "inline-edit drag cross-screen long", planOf(followUpStandUp)),
	twins.Define("tb-20", "Clear the reviews of the board furthest behind", twins.Hard, twins.Test, "chart comparison drag cross-screen long", planOf(clearReviews)),
}
