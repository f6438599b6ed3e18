package api

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/sandworld/sandworld/arena"
	"github.com/sandworld/sandworld/bridge"
)

// drainLimit is how long calls under way may take to finish once the server is told to stop.
const drainLimit = 8 * time.Second

// Options say where a server listens and what it offers.
type Options struct {
	bridge.Config
	// Addr is a loopback address with a free port when empty.
	Addr, Token string
	// Data is the Arena's folder. Without one, the Arena lasts only as long as the server.
	Data string
	// Warm starts the browsers at once, not when they are first needed.
	Warm bool
}

// Server is a running bridge with its API.
type Server struct {
	URL    string
	Bridge *bridge.Bridge
	http   *http.Server
	// undo frees what Start has made so far.
	undo []func()
}

// Start starts a server. It is ready when Start returns.
func Start(options Options) (*Server, error) {
	if options.Addr == "" {
		options.Addr = "127.0.0.1:0"
	}
	if _, _, err := net.SplitHostPort(options.Addr); err != nil {
		return nil, fmt.Errorf("--addr wants a host and a port, such as 127.0.0.1:8790: %w", err)
	}
	if !IsLoopback(options.Addr) && options.Token == "" {
		return nil, fmt.Errorf("%s can be reached from other machines, so it needs --token; or use a loopback address such as 127.0.0.1:8790", options.Addr)
	}
	listener, err := net.Listen("tcp", options.Addr)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --addr", err)
	}
	s := &Server{URL: "http://" + listener.Addr().String()}
	store, err := s.open(options)
	if err != nil {
		s.free()
		return nil, errors.Join(err, listener.Close())
	}
	s.http = &http.Server{Handler: New(Config{Bridge: s.Bridge, Arena: store, Token: options.Token, Log: options.Log}), ReadHeaderTimeout: 30 * time.Second}
	go func() { _ = s.http.Serve(listener) }()
	return s, nil
}

func (s *Server) open(options Options) (_ *arena.Store, err error) {
	if options.Data == "" {
		if options.Data, err = os.MkdirTemp("", "sandworld-arena-"); err != nil {
			return nil, err
		}
		s.undo = append(s.undo, func() { _ = os.RemoveAll(options.Data) })
	}
	store, err := OpenArena(options.Data, options.Worlds)
	if err != nil {
		return nil, err
	}
	s.undo = append(s.undo, func() { _ = store.Close() })
	if s.Bridge, err = bridge.New(options.Config); err != nil {
		return nil, err
	}
	if s.undo = append(s.undo, s.Bridge.Close); options.Warm {
		err = s.Bridge.Warm()
	}
	return store, err
}

func (s *Server) free() {
	for _, undo := range slices.Backward(s.undo) {
		undo()
	}
}

// Close takes no more calls, lets those under way finish, and stops the browsers.
func (s *Server) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), drainLimit)
	defer cancel()
	if s.http.Shutdown(ctx) != nil {
		_ = s.http.Close()
	}
	s.free()
}
