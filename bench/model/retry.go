package model

import (
	"context"
	"io"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"
)

const (
	mostTries    = 6
	longestPause = 2 * time.Minute
	// replyLimit is far above a slow model's longest turn.
	replyLimit = 15 * time.Minute
)

// FirstPause is the wait before a first retry. It doubles with each further one.
var FirstPause = 500 * time.Millisecond

// retrier tries a request again after a passing failure. The SDKs' own retries
// are off: they differ, and one of them ignores Retry-After.
type retrier struct{ next http.RoundTripper }

func newRetrier() retrier {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost, transport.ResponseHeaderTimeout = 256, replyLimit
	return retrier{transport}
}

func (r retrier) RoundTrip(request *http.Request) (*http.Response, error) {
	for try, pause := 1, FirstPause; ; try, pause = try+1, 2*pause {
		response, err := r.next.RoundTrip(request)
		passing := err != nil || response.StatusCode >= 500 || response.StatusCode == http.StatusTooManyRequests || response.StatusCode == http.StatusRequestTimeout
		if !passing || try == mostTries || request.GetBody == nil || request.Context().Err() != nil {
			return response, err
		}
		wait := pause/2 + rand.N(pause/2) // episodes that failed together must not return together
		if err == nil {
			wait = max(wait, retryAfter(response.Header))
			_, _ = io.CopyN(io.Discard, response.Body, 1<<16)
			_ = response.Body.Close()
		}
		if err := Sleep(request.Context(), min(wait, longestPause)); err != nil {
			return nil, err
		}
		request = request.Clone(request.Context())
		if request.Body, err = request.GetBody(); err != nil {
			return nil, err
		}
	}
}

func retryAfter(header http.Header) time.Duration {
	if ms, err := strconv.ParseFloat(header.Get("Retry-After-Ms"), 64); err == nil {
		return time.Duration(ms * float64(time.Millisecond))
	}
	if seconds, err := strconv.ParseFloat(header.Get("Retry-After"), 64); err == nil {
		return time.Duration(seconds * float64(time.Second))
	}
	date, _ := http.ParseTime(header.Get("Retry-After")) // without one it is long past
	return time.Until(date)
}

// Sleep waits, unless the context ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
