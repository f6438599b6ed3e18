// Package apitest starts real servers, with real browsers, for tests.
package apitest

import (
	"context"
	"testing"

	"github.com/sandworld/sandworld/api"
	client "github.com/sandworld/sandworld/clients/go"
	"github.com/sandworld/sandworld/wire"
)

// Server is a running server with a client for it.
type Server struct {
	*api.Server
	Client *client.Client
}

// Start starts a server that stops with the test. A missing browser fails the test.
func Start(t testing.TB, options api.Options) *Server {
	t.Helper()
	s, err := New(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// New starts a server that several tests share.
func New(options api.Options) (*Server, error) {
	server, err := api.Start(options)
	if err != nil {
		return nil, err
	}
	return &Server{server, client.New(server.URL, options.Token)}, nil
}

// Session is a session whose calls fail the test when they fail.
type Session struct {
	*client.Running
	T testing.TB
}

// Open starts a session that is deleted with the test.
func (s *Server) Open(t testing.TB, request wire.SessionRequest) *Session {
	t.Helper()
	session, err := s.Client.Start(context.Background(), request)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(session.Close)
	return &Session{session, t}
}

// Do performs an action.
func (s *Session) Do(action wire.Action) *wire.ActResult {
	s.T.Helper()
	result, err := s.Act(context.Background(), action)
	if err != nil {
		s.T.Fatalf("%s: %v", action.Action, err)
	}
	return result
}

// Named gives the one listed control that has this name.
func (s *Session) Named(name string) wire.Element {
	s.T.Helper()
	var found []wire.Element
	var names []string
	for _, element := range s.Observation.Elements {
		if names = append(names, element.Name); element.Name == name {
			found = append(found, element)
		}
	}
	if len(found) != 1 {
		s.T.Fatalf("%d controls are named %q among %q", len(found), name, names)
	}
	return found[0]
}

// Click clicks the control that has this name.
func (s *Session) Click(name string) {
	s.T.Helper()
	s.Do(wire.Action{Action: "click", Element: s.Named(name).ID})
}

// Type types into the control that has this name.
func (s *Session) Type(name, text string) {
	s.T.Helper()
	s.Do(wire.Action{Action: "type", Element: s.Named(name).ID, Text: &text})
}

// Refuses wants an action refused with this code, and gives the problem's detail.
func (s *Session) Refuses(code string, action wire.Action) string {
	s.T.Helper()
	_, err := s.Act(context.Background(), action)
	if wire.CodeOf(err) != code {
		s.T.Fatalf("%s gave %v, want %s", action.Action, err, code)
	}
	return err.Error()
}
