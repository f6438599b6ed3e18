package postwing

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

func TestRichText(t *testing.T) {
	for body, want := range map[string]string{
		"a **b** *c* ***d***":       "<div>a <b>b</b> <i>c</i> <b><i>d</i></b></div>",
		"**a***b*":                  "<div><b>a</b><i>b</i></div>",
		"- one\n- **two**\n\nend":   "<ul><li>one</li><li><b>two</b></li></ul><div><br></div><div>end</div>",
		`\- 2\*3\*4 \\ c:\d`:        `<div>- 2*3*4 \ c:\d</div>`,
		"2 * 3 * 4":                 "<div>2 * 3 * 4</div>",
		"**left open":               "<div>**left open</div>",
		`**<img src="x">** &amp; é`: "<div><b>&lt;img src=&#34;x&#34;&gt;</b> &amp;amp; é</div>",
	} {
		var got strings.Builder
		if err := richText(body).Render(context.Background(), &got); err != nil || got.String() != want {
			t.Errorf("%q is drawn as %s (%v), want %s", body, got.String(), err, want)
		}
	}
}

func TestSnippets(t *testing.T) {
	const opening = "I went through it again with our press room this morning"
	for body, want := range map[string]string{
		"Bring:\n- **Shoes**\n- A pass": "Bring: • Shoes • A pass",
		opening + ": $4,250.00":         opening + "…",
		opening + " too. It is fine.":   opening + "…",
		opening + " at ten.":            opening + " at…",
	} {
		if got := snippet(body); got != want {
			t.Errorf("%q begins %q, want %q", body, got, want)
		}
	}
}

func TestNewEventStartsInTheWeekOnShow(t *testing.T) {
	for monday, want := range map[twins.Date]string{"2031-02-10": "2031-02-10", "2031-01-27": "2031-02-03"} {
		if got := (week{Today: "2031-02-03", Monday: monday}).newEventPath(); got != "/events/new?on="+want {
			t.Errorf("from the week of %s a new event is %s, want one on %s", monday, got, want)
		}
	}
}

func TestZones(t *testing.T) {
	for _, c := range []struct {
		at       Clock
		from, to Zone
		want     Clock
		days     int
	}{
		{"09:00", home, london, "14:00", 0},
		{"08:00", home, mumbai, "18:30", 0},
		{"16:00", losAngeles, tokyo, "09:00", 1},
		{"01:00", tokyo, home, "11:00", -1},
		{"12:30", saoPaulo, denver, "08:30", 0},
	} {
		if got, days := c.at.convert(c.from, c.to); got != c.want || days != c.days {
			t.Errorf("%s in %s is %s%+d in %s, want %s%+d", c.at, c.from, got, days, c.to, c.want, c.days)
		}
	}
}

func TestOverlappingEventsShareTheirDay(t *testing.T) {
	w := week{Events: []block{{Start: "09:00", End: "11:00"}, {Start: "09:30", End: "10:00"}, {Start: "10:00", End: "12:00"}, {Start: "12:00", End: "13:00"}}}
	got := strings.Join(twins.Map(w.on(""), placed.position), " ")
	want := "--row:2;--rows:4;--lane:0;--lanes:2 --row:3;--rows:1;--lane:1;--lanes:2 --row:4;--rows:4;--lane:1;--lanes:2 --row:8;--rows:2;--lane:0;--lanes:1"
	if got != want {
		t.Errorf("the blocks lie at %s, want %s", got, want)
	}
}

// office is Postwing with a small state whose ids the tests can name.
var office = twins.New(twins.Spec[State]{
	Seed: func(*twins.Rand) *State {
		const ada, lou = "ada" + homeDomain, "lou@far.example.com"
		return &State{
			Today:    "2031-02-03",
			Contacts: []Contact{{"Ada", ada, company, "", home}, {"Lou", lou, "Far", "", london}},
			Threads:  []Thread{{ID: "t", Subject: "Pay"}},
			Messages: []Message{{ID: "m", ThreadID: "t", From: ada, Body: "See file", Files: []twins.File{textFile("pay.txt", "1")}, Confidential: true}},
			Events: []Event{
				{"soon", "Call", "2031-02-04", "09:00", 60, videoCall, me, []Guest{{lou, accepted}}},
				{"later", "Call", "2031-02-05", "09:00", 60, videoCall, me, []Guest{{lou, accepted}}},
				{"theirs", "Sync", "2031-02-05", "14:00", 60, rooms[0], ada, []Guest{{me, unanswered}}},
				{"private", "Doctor", "2031-02-06", "14:00", 60, videoCall, ada, nil},
			},
		}
	},
	Tools: []twins.AnyTool{sendMessage, replyToThread, forwardMessage, getWeek, getEvent, createEvent, moveEvent, cancelEvent, answerInvitation},
	Rules: rules,
	Tasks: []twins.Template[State]{{ID: "any", Plan: planOf(func(*story) {})}},
})

func TestCalls(t *testing.T) {
	const event = `{"title":"T","minutes":60,"date":"2031-02-05",`
	for _, c := range []struct{ tool, args, says, breaks string }{
		{"send_message", `{"subject":"S","to":["Ada"],"body":"x"}`, "not one email address", ""},
		{"send_message", `{"subject":" ","to":["a@example.com"],"body":"x"}`, "Add a subject", ""},
		{"reply_to_thread", `{"thread_id":"t","to":[],"body":"x"}`, "at least one recipient", ""},
		{"reply_to_thread", `{"thread_id":"t","to":["a@example.com"],"body":" "}`, "Write a message", ""},
		{"forward_message", `{"message_id":"m","to":["ADA@tidewell.example.com"],"body":""}`, "message_id", ""},
		{"forward_message", `{"message_id":"m","to":["ada@tidewell.example.com"],"cc":["lou@far.example.com"],"body":"","leave_out":["pay.txt"]}`, "message_id", "confidential_kept"},
		{"send_message", `{"subject":"S","to":["lou@far.example.com"],"body":"","files":[{"name":"renamed.txt","content_base64":"MQo="}]}`, "message_id", "confidential_kept"},
		{"create_event", event + `"start":"17:00","time_zone":"London (UTC+0)","room":"Video call","guests":["lou@far.example.com"]}`, `"start":"12:00"`, ""},
		{"create_event", event + `"start":"12:30","room":"Video call","guests":["lou@far.example.com"]}`, `"end":"13:30"`, "within_guest_hours"},
		{"create_event", event + `"start":"01:00","time_zone":"Tokyo (UTC+9)","room":"Video call"}`, `"date":"2031-02-04","start":"11:00"`, ""},
		{"create_event", event + `"start":"14:30","room":"Alder (4 seats)"}`, "Alder is taken from 14:00 to 15:00", ""},
		{"create_event", event + `"start":"15:00","room":"Alder (4 seats)"}`, `"end":"16:00"`, ""},
		{"create_event", event + `"start":"9:00","room":"Alder (4 seats)","guests":["a@example.com","b@example.com","c@example.com","d@example.com"]}`, "seats 4, and there are 5", ""},
		{"move_event", `{"event_id":"later","date":"2031-02-08","start":"09:00"}`, "Monday to Friday", ""},
		{"move_event", `{"event_id":"later","date":"2031-02-07","start":"17:30"}`, "08:00 to 18:00", ""},
		{"move_event", `{"event_id":"later","date":"2031-01-31","start":"09:00"}`, "in the past", ""},
		{"move_event", `{"event_id":"later","date":"2031-02-07","start":"09:15"}`, "half hour", ""},
		{"move_event", `{"event_id":"later","date":"2031-02-07","start":"17:00"}`, `"end":"18:00"`, ""},
		{"move_event", `{"event_id":"soon","date":"2031-02-07","start":"09:00"}`, `"date":"2031-02-07"`, "notice_given"},
		{"cancel_event", `{"event_id":"soon"}`, `"id":"soon"`, "notice_given"},
		{"cancel_event", `{"event_id":"theirs"}`, "Only its organizer, Ada", ""},
		{"answer_invitation", `{"event_id":"soon","response":"declined"}`, "no invitation", ""},
		{"get_event", `{"event_id":"private"}`, "There is no event", ""},
		{"get_week", `{"colleague":"ada@tidewell.example.com"}`, `{"title":"Busy","date":"2031-02-06","start":"14:00","end":"15:00"}`, ""},
		{"get_week", `{"colleague":"lou@far.example.com"}`, "no calendar to show", ""},
	} {
		episode := begin(t, office, "any")
		result, err := episode.Call(c.tool, json.RawMessage(c.args))
		said := string(result)
		if err != nil {
			said = err.Error()
		}
		broken := twins.Filter(episode.Grade(twins.Submission{}).FailedChecks, func(id string) bool { return id != "no_stray_changes" })
		if !strings.Contains(said, c.says) || strings.Join(broken, " ") != c.breaks {
			t.Errorf("%s %s gave %s and broke %v, want %s and [%s]", c.tool, c.args, said, broken, c.says, c.breaks)
		}
	}
}
