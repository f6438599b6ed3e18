// Package wire holds the types of the HTTP API, generated from openapi.yaml.
package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
)

// ScreenText is the observation's text, or "" in a mode that has none.
func (o *Observation) ScreenText() string {
	if o.Text == nil {
		return ""
	}
	return *o.Text
}

// Answer is a submitted answer as text. A number, a boolean or a list may stand for it.
type Answer string

// UnmarshalJSON keeps a number's digits as they were sent, and joins a list with commas.
func (a *Answer) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil || value == nil {
		return err
	}
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	*a = Answer(strings.Join(texts, ", "))
	return nil
}

// The codes of problems.
const (
	InvalidRequest    = "invalid_request"
	Unauthorized      = "unauthorized"
	Forbidden         = "forbidden"
	OriginNotAllowed  = "origin_not_allowed"
	WrongMode         = "wrong_mode"
	NotFound          = "not_found"
	MethodNotAllowed  = "method_not_allowed"
	StaleElement      = "stale_element"
	StaleObservation  = "stale_observation"
	ElementCovered    = "element_covered"
	DialogOpen        = "dialog_open"
	AlreadyTrue       = "already_true"
	WrongRole         = "wrong_role"
	EpisodeOver       = "episode_over"
	Diverged          = "diverged"
	KeyReused         = "idempotency_key_reused"
	TooLarge          = "too_large"
	InvalidAction     = "invalid_action"
	NotSupported      = "not_supported"
	Refused           = "refused"
	TooManySessions   = "too_many_sessions"
	Internal          = "internal"
	PageFailed        = "page_failed"
	SiteFailed        = "site_failed"
	ServerUnavailable = "unavailable"
)

var statuses = map[string]int{
	InvalidRequest: 400, Unauthorized: 401, Forbidden: 403, OriginNotAllowed: 403, WrongMode: 403, NotFound: 404,
	MethodNotAllowed: 405, StaleElement: 409, StaleObservation: 409, ElementCovered: 409, DialogOpen: 409,
	AlreadyTrue: 409, WrongRole: 409, EpisodeOver: 409, Diverged: 409, KeyReused: 409, TooLarge: 413,
	InvalidAction: 422, NotSupported: 422, Refused: 422, TooManySessions: 429, Internal: 500, PageFailed: 502,
	SiteFailed: 502, ServerUnavailable: 503,
}

// Fail makes the problem for a code.
func Fail(code, format string, args ...any) *Problem {
	status := statuses[code]
	return &Problem{Code: code, Status: status, Title: http.StatusText(status), Detail: fmt.Sprintf(format, args...)}
}

func (p *Problem) Error() string { return p.Code + ": " + p.Detail }

// CodeOf gives the code of the problem in err, or "".
func CodeOf(err error) string {
	if problem, ok := errors.AsType[*Problem](err); ok {
		return problem.Code
	}
	return ""
}

// TraceVersion is the format_version of the traces that this release writes.
const TraceVersion = 1

// MostSteps bounds the actions and tool calls of one episode.
const MostSteps = 10_000
