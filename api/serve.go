package api

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/sandworld/sandworld/bridge"
)

// drainLimit is how long calls under way may take to finish once the server is told to stop.
const drainLimit = 8 * time.Second

// Options say where a server listens and what it offers.
type Options struct {
	bridge.Config
	// Addr is a loopback address with a free port when empty.
	Addr, Token string
	// Warm starts the browsers at once, not when they are first needed.
	Warm bool
}

// Server is a running bridge with its API.
type Server struct {
	URL    string
	Bridge *bridge.Bridge
	http   *http.Server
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
	b, err := bridge.New(options.Config)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	handler, err := New(Config{Bridge: b, Token: options.Token, Log: options.Log})
	if err == nil && options.Warm {
		err = b.Warm()
	}
	if err != nil {
		b.Close()
		return nil, errors.Join(err, listener.Close())
	}
	s := &Server{"http://" + listener.Addr().String(), b, &http.Server{Handler: handler, ReadHeaderTimeout: 30 * time.Second}}
	go func() { _ = s.http.Serve(listener) }()
	return s, nil
}

// Close takes no more calls, lets those under way finish, and stops the browsers.
func (s *Server) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), drainLimit)
	defer cancel()
	_ = s.http.Shutdown(ctx)
	s.Bridge.Close()
	_ = s.http.Close()
}
