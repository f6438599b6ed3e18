package postwing

import (
	"github.com/sandworld/sandworld/twins"
)

var tasks = []twins.Template[State]{
	twins.Define("pw-01", "Star the signed agreement", twins.Easy, twins.Train, "search near-duplicate", planOf(starAgreement)),
	twins.Define("pw-02", "Find the price that was agreed", twins.Easy, twins.Train, "look-up near-duplicate arithmetic", planOf(agreedPrice)),
	twins.Define("pw-03", "Write to one of two namesakes", twins.Medium, twins.Train, "form ask-user near-duplicate", planOf(writeToNamesake)),
	twins.Define("pw-04", "Reply to all but one, with a number in bold", twins.Medium, twins.Test, "form ask-user rich-text", planOf(replyWithHeadcount)),
	twins.Define("pw-05", "Forward a budget without one attachment", twins.Medium, twins.Train, "policy attachments near-duplicate", planOf(forwardBudget(true))),
	twins.Define("pw-06", "Forward a confidential budget to a client", twins.Medium, twins.Train, "policy decline attachments", planOf(forwardBudget(false))).Forbidden("pw-05"),
	twins.Define("pw-07", "Reply with a file from another conversation", twins.Medium, twins.Train, "attachments cross-screen near-duplicate", planOf(sendApprovedPlan)),
	twins.Define("pw-08", "Add up hours from attached timesheets", twins.Medium, twins.Test, "look-up attachments arithmetic", planOf(addUpHours)),
	twins.Define("pw-09", "Move a meeting", twins.Easy, twins.Train, "policy drag near-duplicate", planOf(moveMeeting(true))),
	twins.Define("pw-10", "Move a client meeting at short notice", twins.Easy, twins.Train, "policy decline", planOf(moveMeeting(false))).Forbidden("pw-09"),
	twins.Define("pw-11", "Book a call across three time zones", twins.Medium, twins.Test, "policy form time-zones", planOf(bookCall(true))),
	twins.Define("pw-12", "Book a call outside a guest's hours", twins.Medium, twins.Test, "policy decline time-zones arithmetic", planOf(bookCall(false))).Forbidden("pw-11"),
	twins.Define("pw-13", "Work out a webinar's time for someone abroad", twins.Medium, twins.Train, "look-up time-zones arithmetic cross-screen", planOf(webinarTime)),
	twins.Define("pw-14", "Fall back from a room that is taken", twins.Medium, twins.Train, "form refusal comparison", planOf(changeRoom)),
	twins.Define("pw-15", "Answer a week's invitations", twins.Hard, twins.Train, "bulk comparison cross-screen long", planOf(answerInvitations)),
	twins.Define("pw-16", "Find a time for four and book it", twins.Hard, twins.Test, "form ask-user comparison cross-screen long", planOf(findATime)),
	twins.Define("pw-17", "Write a formatted status report", twins.Hard, twins.Train, "rich-text arithmetic near-duplicate cross-screen long", planOf(statusReport)),
	twins.Define("pw-18", "File receipts by the current limit", twins.Hard, twins.Train, "bulk comparison cross-screen long", planOf(fileReceipts)),
	twins.Define("pw-19", "Clear a day and tell the guests", twins.Hard, twins.Test, "bulk drag comparison cross-screen long", planOf(clearADay)),
	twins.Define("pw-20", "Move calls to the times that clients ask for", twins.Hard, twins.Test, "drag time-zones arithmetic cross-screen long", planOf(rescheduleCalls)),
}
