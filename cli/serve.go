package cli

import (
	"cmp"
	"context"
	"io"
	"os"

	"github.com/sandworld/sandworld/api"
	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/bridge/browser"
)

type siteFlags struct {
	Site      string `help:"Offer the worlds of another server in place of the built-in ones." placeholder:"URL"`
	SiteToken string `help:"The site's token, if it has one." placeholder:"T"`
}

type dataFlag struct {
	Data string `help:"The folder for what is kept between runs." default:"~/.sandworld" type:"path" placeholder:"DIR"`
}

// lifeFlag is for a program that starts a command, and may be killed.
type lifeFlag struct {
	UntilStdinCloses bool `help:"Stop when standard input is closed."`
}

// watch makes the end of standard input an interruption, if that was asked for.
func (f lifeFlag) watch(a *app) {
	if !f.UntilStdinCloses {
		return
	}
	ctx, stop := context.WithCancel(a.Context)
	a.Context = ctx
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		stop()
	}()
}

type serve struct {
	Addr        string   `help:"Where to listen. Any but a loopback address needs --token." default:"127.0.0.1:8790"`
	Token       string   `help:"Needed to start sessions, fork, read traces and upload results." placeholder:"T"`
	AllowOrigin []string `help:"An origin that url sessions may open. Repeat it for more." placeholder:"URL"`
	MaxSessions uint16   `help:"The most sessions open at once." default:"256"`
	Browsers    uint8    `help:"The most browsers that share the sessions. One for every four cores when left out." placeholder:"N"`
	lifeFlag
	dataFlag
	siteFlags
	browserFlag
}

func (s *serve) Run(a *app) error {
	server, err := api.Start(api.Options{Addr: s.Addr, Token: s.Token, Data: s.Data, Warm: true, Config: bridge.Config{
		Worlds: a.worlds, Site: s.Site, SiteToken: s.SiteToken, AllowOrigins: s.AllowOrigin,
		MaxSessions: int(s.MaxSessions), Browser: s.Browser, Browsers: int(s.Browsers), Log: a.log,
	}})
	if err != nil {
		return err
	}
	a.printf("Sandworld is ready at %s\n", server.URL)
	s.watch(a)
	<-a.Done()
	a.log.Info().Msg("stopping")
	server.Close()
	return nil
}

type install struct{ browserFlag }

func (i *install) Run(a *app) error {
	path, err := browser.Install(i.Browser)
	if err == nil {
		a.printf("The driver is installed, and the browser is %s\n", cmp.Or(path, "Playwright's own"))
	}
	return err
}
