package bridge

import (
	"net"
	"net/http"
	"time"

	"github.com/sandworld/sandworld/twins"
)

// twinOrigin is where the bridge's own browser finds twins. The name never reaches a resolver.
const twinOrigin = "http://twin.localhost"

// gate is the proxy that every page is given. It serves twins' files itself
// and forwards nothing, so all else that a page asks of it goes nowhere.
type gate struct {
	url    string
	server *http.Server
}

func openGate(stage http.Handler) (*gate, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	server := &http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Scheme+"://"+r.URL.Host != twinOrigin:
			http.Error(w, "This address is outside what the session may reach.", http.StatusForbidden)
		case r.URL.Path == twins.HoldPath:
			<-r.Context().Done()
		default:
			w.Header().Set("Cache-Control", "max-age=31536000") // the files cannot change while this browser runs
			stage.ServeHTTP(w, r)
		}
	})}
	go func() { _ = server.Serve(listener) }()
	return &gate{"http://" + listener.Addr().String(), server}, nil
}

func (g *gate) close() { _ = g.server.Close() }
