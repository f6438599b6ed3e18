package browser

import (
	"errors"

	"github.com/mxschmitt/playwright-go"

	"github.com/sandworld/sandworld/wire"
)

var answerDialog = Verb{
	Name: "dialog", Description: "Answers the browser's own alert, confirm or prompt, which the observation reports as dialog.",
	Required: []string{"accept"}, Optional: []string{"text"},
}

// ErrDialogOpen refuses an action while a dialog waits.
var ErrDialogOpen = wire.Fail(wire.DialogOpen, "a dialog is open; answer it with the dialog action")

func (p *Page) dialogOpened(dialog playwright.Dialog) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.dialogs = append(p.dialogs, dialog); !isClosed(p.interrupt) {
		close(p.interrupt)
	}
}

// Dialog gives the dialog that is waiting for its answer, or nil.
func (p *Page) Dialog() *wire.Dialog {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.dialogs) == 0 {
		return nil
	}
	return &wire.Dialog{Type: p.dialogs[0].Type(), Message: p.dialogs[0].Message()}
}

func (p *Page) closeDialog(a *wire.Action) error {
	p.mu.Lock()
	if len(p.dialogs) == 0 {
		p.mu.Unlock()
		return invalid("no browser dialog is open; a dialog that is drawn in the page is answered with click")
	}
	dialog := p.dialogs[0]
	if p.dialogs = p.dialogs[1:]; len(p.dialogs) == 0 && p.lost == nil {
		p.interrupt = make(chan struct{})
	}
	p.mu.Unlock()

	text := dialog.DefaultValue()
	if a.Text != nil {
		text = *a.Text
	}
	// The answer fails only if the dialog has gone by itself, with its frame.
	_, _ = within(answerLimit, p.done, func() (any, error) {
		if *a.Accept {
			return nil, dialog.Accept(text)
		}
		return nil, dialog.Dismiss()
	})
	// The rest of the action that opened the dialog, such as letting go of its keys, is sent now.
	input := p.input
	err := p.await(answerLimit, func() error {
		if input != nil {
			<-input
		}
		return nil
	})
	if errors.Is(err, ErrLost) {
		return err
	}
	return nil
}
