package browser

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/mxschmitt/playwright-go"
)

// ErrLost says that a page cannot be used any more: it crashed, hung or closed, or its browser did.
var ErrLost = errors.New("the page was lost")

var (
	errSilent      = errors.New("it did not answer in time")
	errInterrupted = errors.New("it has stopped")
)

// within gives a call the deadline that playwright-go's own lack. The call runs on until its page or driver closes.
func within[T any](limit time.Duration, interrupt <-chan struct{}, call func() (T, error)) (T, error) {
	type outcome struct {
		value T
		err   error
	}
	done := make(chan outcome, 1)
	go func() {
		var o outcome
		defer func() {
			// playwright-go panics on some calls that race with a closing page.
			if fault := recover(); fault != nil {
				o.err = fmt.Errorf("%v", fault)
			}
			done <- o
		}()
		o.value, o.err = call()
	}()
	timer := time.NewTimer(limit)
	defer timer.Stop()
	var none T
	select {
	case o := <-done:
		return o.value, o.err
	case <-interrupt:
		return none, errInterrupted
	case <-timer.C:
		return none, errSilent
	}
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// params are the parameters of a DevTools command or event.
type params = map[string]any

// send makes a DevTools call, and reads its answer into result unless that is nil.
func send(session playwright.CDPSession, method string, p params, result any) error {
	answer, err := session.Send(method, p)
	if err != nil || result == nil {
		return err
	}
	data, err := json.Marshal(answer)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, result)
}

// field reads a nested field of a DevTools message, or gives the zero value.
func field[T any](message any, path ...string) T {
	for _, name := range path {
		object, _ := message.(params)
		message = object[name]
	}
	value, _ := message.(T)
	return value
}
