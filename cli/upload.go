package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/sandworld/sandworld/arena/results"
	client "github.com/sandworld/sandworld/clients/go"
	"github.com/sandworld/sandworld/wire"
)

type upload struct {
	Dirs  []string `arg:"" name:"dir" help:"Folders that bench wrote." type:"existingdir"`
	URL   string   `help:"The server that has the Arena." default:"http://127.0.0.1:8790" aliases:"upload,to"`
	Token string   `help:"The server's token." placeholder:"T"`
	jsonFlag
}

func (c *upload) Run(a *app) error {
	for _, dir := range c.Dirs {
		run, err := sendRun(a, dir, c.URL, c.Token)
		if err != nil {
			return fmt.Errorf("%s: %w", dir, err)
		}
		if !c.JSON {
			a.printf("%s\n", uploaded(c.URL, run))
		} else if err := a.printJSON(run); err != nil {
			return err
		}
	}
	return nil
}

func sendRun(a *app, dir, url, token string) (*wire.Run, error) {
	// A bad line is found here, before gigabytes of screens are sent.
	if _, err := results.Read(os.DirFS(dir)); err != nil {
		return nil, err
	}
	body, zipped := io.Pipe()
	defer body.Close()
	go func() { zipped.CloseWithError(results.Zip(zipped, os.DirFS(dir))) }()
	return client.Read[wire.Run](client.New(serverOf(url), token).UploadRunWithBody(a, "application/octet-stream", body))
}

// serverOf also takes the address that the Arena has in a browser.
func serverOf(url string) string {
	return strings.TrimSuffix(strings.TrimRight(url, "/"), "/arena")
}

func uploaded(url string, run *wire.Run) string {
	return fmt.Sprintf("Run %s has %d episodes (%s): %s/arena/run-%s.html", run.ID, run.Episodes, strings.ReplaceAll(run.Grading, "_", " "), serverOf(url), run.ID)
}
