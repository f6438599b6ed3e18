package twins

import (
	"fmt"
	"strings"
)

// Kind says whose fault an Error is. Its value is the API's error code.
type Kind string

// The kinds of error.
const (
	Refused  Kind = "refused"         // the world understood the call and said no
	Invalid  Kind = "invalid_request" // the arguments do not fit the schema
	NotFound Kind = "not_found"
	Over     Kind = "episode_over"
)

// Error is a call that changed nothing, with the reason in words for the agent.
type Error struct {
	Kind    Kind
	Message string
	// Field names the argument at fault, as a form names it ("lines.0.quantity"), if there is one.
	Field string
}

func (e *Error) Error() string { return e.Message }

// Refuse is how a tool says no. The message is shown on screen and sent to tool callers alike.
func Refuse(format string, args ...any) error {
	return RefuseField("", format, args...)
}

// RefuseField is Refuse for one argument; a form shows the message beside that field.
func RefuseField(field, format string, args ...any) error {
	return &Error{Kind: Refused, Message: fmt.Sprintf(format, args...), Field: field}
}

func invalid(format string, args ...any) error {
	return &Error{Kind: Invalid, Message: fmt.Sprintf(format, args...)}
}

func joinAll[T any](items []T, name func(T) string) string {
	return strings.Join(Map(items, name), ", ")
}
