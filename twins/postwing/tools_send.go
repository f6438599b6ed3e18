package postwing

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// The limits on what one message can carry.
const (
	mostFiles     = 5
	mostFileBytes = 200 << 10
)

var fileLimits = fmt.Sprintf("A message takes up to %d files of up to %d KB each.", mostFiles, mostFileBytes>>10)

// Letter is what every way of sending takes.
type Letter struct {
	To    []string     `json:"to" jsonschema:"Email addresses"`
	Cc    []string     `json:"cc,omitempty" jsonschema:"Email addresses"`
	Body  string       `json:"body" jsonschema:"Lines of text, with **bold**, *italic*, and '- ' before each item of a bulleted list. A backslash before * or - keeps it as text. All else, HTML too, is sent as text"`
	Files []twins.File `json:"files,omitempty" jsonschema:"Files to attach, such as download_attachment gives"`
}

var address = regexp.MustCompile(`^[a-z0-9._+-]+@[a-z0-9-]+(\.[a-z0-9-]+)+$`)

func tidyAddress(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// addresses checks the addresses of one field, and drops repeats and those that are already taken.
func addresses(field string, given []string, taken ...string) ([]string, error) {
	var out []string
	for _, text := range given {
		email := tidyAddress(text)
		if !address.MatchString(email) {
			return nil, twins.RefuseField(field, "%q is not one email address, such as name@example.com.", text)
		}
		if !slices.Contains(out, email) && !slices.Contains(taken, email) {
			out = append(out, email)
		}
	}
	return out, nil
}

type receipt struct {
	ThreadID  string `json:"thread_id"`
	MessageID string `json:"message_id"`
}

// post sends a letter as the message m, which has its thread and whatever it forwards.
func (s *State) post(m Message, l Letter) (_ receipt, err error) {
	if m.To, err = addresses("to", l.To); err != nil {
		return receipt{}, err
	}
	if m.Cc, err = addresses("cc", l.Cc, m.To...); err != nil {
		return receipt{}, err
	}
	m.Body, m.Files = strings.TrimSpace(strings.ReplaceAll(l.Body, "\r\n", "\n")), slices.Concat(m.Files, l.Files)
	names := slices.Sorted(slices.Values(fileNames(m.Files)))
	switch {
	case len(m.To) == 0:
		return receipt{}, twins.RefuseField("to", "Add at least one recipient.")
	case plainText(m.Body) == "" && m.Quoted == "" && len(m.Files) == 0:
		return receipt{}, twins.RefuseField("body", "Write a message or attach a file.")
	case len(m.Files) > mostFiles || slices.ContainsFunc(m.Files, func(f twins.File) bool { return len(f.Content) > mostFileBytes }):
		return receipt{}, twins.Refuse("%s", fileLimits)
	case slices.Contains(names, "") || len(slices.Compact(names)) < len(m.Files):
		return receipt{}, twins.Refuse("Each attachment needs a name of its own.")
	}
	m.ID, m.From, m.Date, m.Time = s.newID("m-"), me, s.Today, now
	s.Messages = append(s.Messages, m)
	return receipt{m.ThreadID, m.ID}, nil
}

func (s *State) startThread(subject string, folder Folder) string {
	id := s.newID("t-")
	s.Threads = append(s.Threads, Thread{ID: id, Subject: subject, Folder: folder, Labels: []Label{}})
	return id
}

type sendArgs struct {
	Subject string `json:"subject"`
	Letter
}

var sendMessage = twins.Write("send_message", "Sends a message that starts a new conversation. It cannot be taken back.",
	func(s *State, in sendArgs) (receipt, error) {
		subject := strings.TrimSpace(in.Subject)
		sent, err := s.post(Message{ThreadID: s.startThread(subject, archive)}, in.Letter)
		if err == nil && subject == "" {
			err = twins.RefuseField("subject", "Add a subject.")
		}
		return sent, err
	})

type replyArgs struct {
	ThreadID string `json:"thread_id"`
	Letter
}

var replyToThread = twins.Write("reply_to_thread", "Sends a reply within a conversation, to exactly the addresses given. It cannot be taken back.",
	func(s *State, in replyArgs) (receipt, error) {
		if _, err := twins.Lookup(s.Threads, "conversation", in.ThreadID); err != nil {
			return receipt{}, err
		}
		return s.post(Message{ThreadID: in.ThreadID}, in.Letter)
	})

type forwardArgs struct {
	MessageID string   `json:"message_id"`
	LeaveOut  []string `json:"leave_out,omitempty" jsonschema:"Names of the message's attachments that are not to go with it"`
	Letter
}

var forwardMessage = twins.Write("forward_message",
	"Forwards one message with its attachments, as a new conversation. The body is a note above it, and may be empty. It cannot be taken back.",
	func(s *State, in forwardArgs) (receipt, error) {
		original, err := twins.Lookup(s.Messages, "message", in.MessageID)
		if err != nil {
			return receipt{}, err
		}
		for _, name := range in.LeaveOut {
			if _, err := s.attachment(fileRef{in.MessageID, name}); err != nil {
				return receipt{}, err
			}
		}
		m := s.forwarded(*original, in.LeaveOut)
		m.ThreadID = s.startThread(s.forwardSubject(*original), archive)
		return s.post(m, in.Letter)
	})

// forwarded gives what a forward takes over from the original.
func (s *State) forwarded(original Message, leaveOut []string) Message {
	quoted := fmt.Sprintf("On %s at %s, %s wrote:\n%s\n%s", original.Date.Long(), original.Time, s.contact(original.From).Name, original.Body, original.Quoted)
	return Message{
		Quoted: strings.TrimSpace(quoted), Confidential: original.Confidential,
		Files: twins.Filter(original.Files, func(f twins.File) bool { return !slices.Contains(leaveOut, f.Name) }),
	}
}

func (s *State) forwardSubject(original Message) string {
	return "Fwd: " + twins.ByID(s.Threads, original.ThreadID).Subject
}
