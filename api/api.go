// Package api serves the HTTP API: routes generated from openapi.yaml, with its checks and limits.
package api

import (
	"context"
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/rs/zerolog"

	"github.com/sandworld/sandworld"
	"github.com/sandworld/sandworld/arena"
	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/wire"
)

// Config says what the API serves, and to whom.
type Config struct {
	Bridge *bridge.Bridge
	Arena  *arena.Store
	// Token, if set, is needed to start sessions and episodes, to fork, and to read traces.
	Token string
	Log   zerolog.Logger
}

type server struct {
	Config
	hosted *hosted
}

// New gives the handler of all routes.
func New(config Config) http.Handler {
	s := &server{config, newHosted(config.Bridge)}
	router := chi.NewRouter()
	router.Use(s.logRequests, s.checkCaller)
	router.NotFound(func(w http.ResponseWriter, r *http.Request) {
		writeProblem(w, r, wire.Fail(wire.NotFound, "there is no such route; /openapi.yaml lists them"))
	})
	router.MethodNotAllowed(func(w http.ResponseWriter, r *http.Request) {
		for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodDelete} {
			if router.Match(chi.NewRouteContext(), method, r.URL.Path) {
				w.Header().Add("Allow", method)
			}
		}
		writeProblem(w, r, wire.Fail(wire.MethodNotAllowed, "this route does not take %s", r.Method))
	})

	badRequest := func(w http.ResponseWriter, r *http.Request, err error) {
		writeProblem(w, r, wire.Fail(wire.InvalidRequest, "%v", err))
	}
	handlers := NewStrictHandlerWithOptions(s, nil, StrictHTTPServerOptions{RequestErrorHandlerFunc: badRequest, ResponseErrorHandlerFunc: writeProblem})
	HandlerWithOptions(handlers, ChiServerOptions{BaseRouter: router.With(s.guardUpload, readBody, s.validator()), ErrorHandlerFunc: badRequest})

	router.Get("/openapi.yaml", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/yaml")
		_, _ = w.Write(sandworld.OpenAPI)
	})
	router.Method(http.MethodGet, "/metrics", promhttp.HandlerFor(config.Bridge.Metrics(), promhttp.HandlerOpts{}))
	router.Handle("/mcp", s.mcpHandler())
	s.mountPages(router)
	router.Get("/play/{world}", s.play)
	router.Handle("/play/{world}/*", detached(config.Bridge.Stage))
	return router
}

// detached lets a router of its own see the whole path.
func detached(router http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		router.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), chi.RouteCtxKey, nil)))
	})
}
