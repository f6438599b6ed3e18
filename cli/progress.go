package cli

import (
	"cmp"
	"fmt"
	"sync"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/sync/errgroup"
)

// plainEvery is how often progress is written where it cannot be redrawn.
const plainEvery = 5 * time.Second

// progress shows how far a command is: a bar on a terminal, and plain lines elsewhere.
type progress struct {
	app   *app
	bars  *mpb.Progress
	bar   *mpb.Bar
	total int
	start time.Time

	mu      sync.Mutex
	done    int
	status  string
	written time.Time
}

func (a *app) progress(total int) *progress {
	p := &progress{app: a, total: total, start: time.Now(), written: time.Now()}
	if isTerminal(a.err) {
		p.bars = mpb.New(mpb.WithOutput(a.err), mpb.WithWidth(30))
		p.bar = p.bars.AddBar(int64(total), mpb.BarRemoveOnComplete(), mpb.AppendDecorators(decor.Any(func(decor.Statistics) string {
			p.mu.Lock()
			defer p.mu.Unlock()
			return p.line()
		})))
	}
	return p
}

func (p *progress) line() string {
	line := fmt.Sprintf("%d/%d  %s", p.done, p.total, p.status)
	if p.done > 0 {
		left := time.Since(p.start) / time.Duration(p.done) * time.Duration(p.total-p.done)
		line += fmt.Sprintf("  %s left", left.Round(time.Second))
	}
	return line
}

// step counts one more as done. Status is called alone, so it may tally.
func (p *progress) step(status func() string) {
	p.mu.Lock()
	p.done++
	p.status = status()
	if p.bar == nil && (time.Since(p.written) > plainEvery || p.done == p.total) {
		p.written = time.Now()
		fmt.Fprintln(p.app.err, p.line())
	}
	p.mu.Unlock()
	if p.bar != nil {
		p.bar.Increment()
	}
}

func (p *progress) end() {
	if p.bar != nil {
		p.bar.Abort(true)
		p.bars.Wait()
	}
}

// each does jobs 0 to n-1 on some workers, and starts no more once the command is interrupted.
func (a *app) each(n, workers int, job func(i int)) error {
	var group errgroup.Group
	group.SetLimit(max(1, workers))
	for i := 0; i < n && a.Err() == nil; i++ {
		group.Go(func() error {
			job(i)
			return nil
		})
	}
	return cmp.Or(group.Wait(), a.Err())
}
