package api

import (
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"runtime/debug"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/sandworld/sandworld/wire"
)

// IsLoopback reports whether a host, with or without a port, can only mean this machine.
func IsLoopback(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	return name == "localhost" || net.ParseIP(name).IsLoopback()
}

// checkCaller keeps other sites' pages out. Without a token, a foreign Host means
// that a name has been pointed at this machine to get past the browser's own check.
func (s *server) checkCaller(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin, err := url.Parse(r.Header.Get("Origin"))
		fetchSite := r.Header.Get("Sec-Fetch-Site")
		embedded := (fetchSite == "cross-site" || fetchSite == "same-site") && r.Header.Get("Sec-Fetch-Dest") != "document"
		switch {
		case s.Token == "" && !IsLoopback(r.Host):
			writeProblem(w, r, wire.Fail(wire.Forbidden, "the Host must be localhost or a loopback address, unless the server has a --token"))
		case err != nil || origin.String() != "" && !strings.EqualFold(origin.Host, r.Host) || embedded:
			writeProblem(w, r, wire.Fail(wire.Forbidden, "pages of another Origin may not call this server"))
		default:
			w.Header().Set("X-Content-Type-Options", "nosniff")
			next.ServeHTTP(w, r)
		}
	})
}

var errNoToken = wire.Fail(wire.Unauthorized, "this needs the server's token, as the header Authorization: Bearer TOKEN")

func (s *server) authorize(r *http.Request) error {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if s.Token != "" && (!strings.EqualFold(scheme, "Bearer") || !s.isToken(token)) {
		return errNoToken
	}
	return nil
}

func (s *server) isToken(given string) bool {
	return subtle.ConstantTimeCompare([]byte(given), []byte(s.Token)) == 1
}

// logRequests gives each request an id, and logs it by its route: its path holds a session's id.
func (s *server) logRequests(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		start, id := time.Now(), rand.Text()[:10]
		log := s.Log.With().Str("request", id).Logger()
		w.Header().Set("X-Request-Id", id)
		recorded := middleware.NewWrapResponseWriter(w, r.ProtoMajor)
		r = r.WithContext(log.WithContext(r.Context()))
		defer func() {
			if fault := recover(); fault == http.ErrAbortHandler { //nolint:errorlint // net/http compares it so too
				panic(fault)
			} else if fault != nil {
				log.Error().Bytes("stack", debug.Stack()).Msg("a handler panicked")
				writeProblem(recorded, r, fmt.Errorf("the server has a fault: %v", fault))
			}
			log.Debug().Str("method", r.Method).Str("route", chi.RouteContext(r.Context()).RoutePattern()).
				Int("status", recorded.Status()).Dur("ms", time.Since(start)).Send()
		}()
		next.ServeHTTP(recorded, r)
	})
}
