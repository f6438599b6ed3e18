package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/getkin/kin-openapi/openapi3filter"
	validation "github.com/oapi-codegen/nethttp-middleware"

	"github.com/sandworld/sandworld"
	"github.com/sandworld/sandworld/wire"
)

// An action may carry files; nothing else needs more than a megabyte.
const (
	largestBody   = 2 << 20
	largestAction = 32 << 20
)

// isUpload picks out the one request whose body is streamed. Its handler checks it, and its token.
func isUpload(r *http.Request) bool { return r.Method == http.MethodPost && r.URL.Path == "/runs" }

// readBody refuses a body that is too large, and takes any other as JSON, whatever curl calls it.
func readBody(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isUpload(r) {
			next.ServeHTTP(w, r)
			return
		}
		limit := int64(largestBody)
		if strings.HasSuffix(r.URL.Path, "/act") || strings.HasSuffix(r.URL.Path, "/step") {
			limit = largestAction
		}
		var body []byte
		var err error = &http.MaxBytesError{}
		if r.ContentLength <= limit {
			body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
		}
		if errors.As(err, new(*http.MaxBytesError)) {
			writeProblem(w, r, wire.Fail(wire.TooLarge, "the body is larger than this route's limit of %d MB", limit>>20))
			return
		} else if err != nil {
			writeProblem(w, r, wire.Fail(wire.InvalidRequest, "the body could not be read: %v", err))
			return
		}
		if body = bytes.TrimSpace(wire.Text(body)); len(body) == 0 || string(body) == "null" {
			body = nil
		} else if err := json.Unmarshal(body, new(json.RawMessage)); err != nil { // the decoders below stop after one value
			writeProblem(w, r, wire.Fail(wire.InvalidRequest, "the body is not valid JSON: %v", err))
			return
		}
		r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
		r.Header.Set("Content-Type", "application/json")
		next.ServeHTTP(w, r)
	})
}

// validator checks requests against openapi.yaml, which also says which routes need the token.
func (s *server) validator() func(http.Handler) http.Handler {
	return validation.OapiRequestValidatorWithOptions(sandworld.Spec(), &validation.Options{
		Options: openapi3filter.Options{
			SkipSettingDefaults: true,
			AuthenticationFunc: func(_ context.Context, in *openapi3filter.AuthenticationInput) error {
				return s.authorize(in.RequestValidationInput.Request)
			},
		},
		Skipper: isUpload,
		ErrorHandlerWithOpts: func(_ context.Context, err error, w http.ResponseWriter, r *http.Request, opts validation.ErrorHandlerOpts) {
			switch {
			case errors.As(err, new(*openapi3filter.SecurityRequirementsError)):
				writeProblem(w, r, errNoToken)
			case opts.MatchedRoute == nil:
				writeProblem(w, r, wire.Fail(wire.NotFound, "there is no such route; /openapi.yaml lists them"))
			default:
				writeProblem(w, r, wire.Fail(wire.InvalidRequest, "%s", sandworld.Explain(err)))
			}
		},
	})
}
