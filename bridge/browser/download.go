package browser

import (
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/sandworld/sandworld/wire"
)

// A download past these limits is cancelled.
const (
	mostDownloads   = 100
	largestDownload = 50 << 20
)

// downloadGrace is how long the browser may take to begin a download that the page asked for.
const downloadGrace = time.Second

type downloads struct {
	all []*download
	// expected is those asked for less those begun, in this step. Either news can come first.
	expected int
}

type download struct {
	wire.Download
	source playwright.Download
	// path is set once the file is whole.
	path  string
	ended bool
}

func (p *Page) expectDownloads(n int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.downloads.expected += n; p.downloads.expected <= 0 {
		p.work.end("download")
	} else if n > 0 {
		p.work.begin("download", downloadGrace)
	}
}

func (p *Page) downloadBegan(source playwright.Download) {
	d := &download{Download: wire.Download{Name: source.SuggestedFilename()}, source: source}
	key := fmt.Sprintf("download %p", d)
	p.work.begin(key, untilDone)
	p.expectDownloads(-1)
	p.work.end("new tab") // a tab that opens on a download is never shown
	p.mu.Lock()
	kept := len(p.downloads.all) < mostDownloads
	if kept {
		p.downloads.all = append(p.downloads.all, d)
	}
	p.mu.Unlock()
	go func() {
		defer p.work.end(key)
		if !kept {
			_ = source.Cancel()
			_ = source.Delete()
			return
		}
		path, _ := source.Path()
		info, err := os.Stat(path)
		whole := err == nil && info.Size() <= largestDownload
		if err == nil && !whole {
			_ = os.Remove(path)
		}
		p.mu.Lock()
		defer p.mu.Unlock()
		if d.ended = true; whole {
			d.path, d.Size = path, info.Size()
		}
	}()
}

// downloadGrew cancels what is under way when a download outgrows the limit. The event does not say which one it is.
func (p *Page) downloadGrew(event params) {
	if max(field[float64](event, "receivedBytes"), field[float64](event, "totalBytes")) <= largestDownload {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, d := range p.downloads.all {
		if !d.ended {
			go func() { _ = d.source.Cancel() }()
		}
	}
}

// Downloads lists the finished downloads, oldest first.
func (p *Page) Downloads() []wire.Download {
	p.mu.Lock()
	defer p.mu.Unlock()
	var list []wire.Download
	for _, d := range p.downloads.all {
		if d.path != "" {
			list = append(list, d.Download)
		}
	}
	return list
}

// downloaded gives the content of the newest download of this name.
func (p *Page) downloaded(name string) ([]byte, error) {
	p.mu.Lock()
	var path string
	var names []string
	for _, d := range p.downloads.all {
		if d.path != "" && d.Name == name {
			path = d.path
		} else if d.path != "" && !slices.Contains(names, d.Name) {
			names = append(names, d.Name)
		}
	}
	p.mu.Unlock()
	if path == "" {
		return nil, invalid("%q has no content_base64, and is not among this episode's downloads %q", name, names)
	}
	return os.ReadFile(path)
}
