package api

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/rs/zerolog"

	"github.com/sandworld/sandworld/bridge"
)

func writeProblem(w http.ResponseWriter, r *http.Request, err error) {
	problem := bridge.AsProblem(err)
	switch {
	case problem.Status == http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "1")
	case problem.Status == http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case problem.Status >= 500 && !errors.Is(err, context.Canceled):
		zerolog.Ctx(r.Context()).Error().Str("code", problem.Code).Msg(problem.Detail)
	}
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(problem.Status)
	_ = json.NewEncoder(w).Encode(problem)
}
