package browser

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/mxschmitt/playwright-go"
	"github.com/rs/zerolog"
)

// Config says how an Engine runs its browsers.
type Config struct {
	// Path is the browser, as Install gave it.
	Path string
	// Gate is the address of the proxy that gets every request that a page may not make directly.
	Gate string
	// Still says that this engine's pages never animate.
	Still bool
	// PagesPerBrowser is how many pages a browser and its driver open before fresh ones take over.
	PagesPerBrowser int
	Log             zerolog.Logger
	// OnRestart hears why a browser was replaced.
	OnRestart func(reason string)
}

// Engine keeps a browser running, and replaces it when it dies, hangs or has done its share.
type Engine struct {
	config Config

	mu      sync.Mutex
	current *process
	running map[*process]bool
	closed  bool
}

// process is a Playwright driver with its browser.
type process struct {
	driver     *playwright.Playwright
	browser    playwright.Browser
	root       playwright.CDPSession
	browserPID int
	gone       chan struct{}
	stopOnce   sync.Once
	// opened and open count its pages, under the engine's lock.
	opened, open int
}

// NewEngine makes an engine. Its browser starts with Start, or with the first page.
func NewEngine(config Config) *Engine {
	if config.PagesPerBrowser == 0 {
		config.PagesPerBrowser = 2000
	}
	if config.OnRestart == nil {
		config.OnRestart = func(string) {}
	}
	return &Engine{config: config, running: map[*process]bool{}}
}

// Start launches the browser now.
func (e *Engine) Start() error {
	proc, err := e.acquire()
	if err == nil {
		e.release(proc)
	}
	return err
}

// acquire gives the process for one more page.
func (e *Engine) acquire() (*process, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closed {
		return nil, errors.New("the server is stopping")
	}
	if old := e.current; old != nil && (isClosed(old.gone) || old.opened >= e.config.PagesPerBrowser) {
		e.current = nil
		e.config.OnRestart(map[bool]string{true: "died", false: "recycled"}[isClosed(old.gone)])
		e.stopIfDone(old)
	}
	if e.current == nil {
		proc, err := launch(e.config)
		if err != nil {
			return nil, err
		}
		e.current, e.running[proc] = proc, true
	}
	e.current.opened++
	e.current.open++
	return e.current, nil
}

func (e *Engine) release(proc *process) {
	e.mu.Lock()
	defer e.mu.Unlock()
	proc.open--
	e.stopIfDone(proc)
}

func (e *Engine) stopIfDone(proc *process) {
	if proc != e.current && proc.open == 0 {
		go func() {
			proc.stop()
			e.mu.Lock()
			defer e.mu.Unlock()
			delete(e.running, proc)
		}()
	}
}

// Close stops all browsers and drivers.
func (e *Engine) Close() {
	e.mu.Lock()
	e.closed = true
	var stopping sync.WaitGroup
	for proc := range e.running {
		stopping.Go(proc.stop)
	}
	e.mu.Unlock()
	stopping.Wait()
}

// A cold start on a busy machine takes a few seconds.
const launchLimit = 60 * time.Second

func launch(config Config) (*process, error) {
	proc := &process{gone: make(chan struct{})}
	driver, err := within(launchLimit, nil, func() (*playwright.Playwright, error) {
		options := quietly()
		options.Stdout = io.Discard
		return playwright.Run(options)
	})
	if err != nil {
		return nil, fmt.Errorf("starting Playwright's driver: %w", err)
	}
	proc.driver = driver
	if _, err := within(launchLimit, nil, func() (any, error) { return nil, proc.launchBrowser(config) }); err != nil {
		kill(driver.Pid())
		go func() { _ = driver.Stop() }()
		return nil, fmt.Errorf("starting the browser: %w", err)
	}
	return proc, nil
}

func (p *process) launchBrowser(config Config) error {
	options := playwright.BrowserTypeLaunchOptions{
		Args:  flags(config.Still),
		Proxy: &playwright.Proxy{Server: config.Gate}, // the browser's own requests go nowhere either
		// Chromium refuses its sandbox to root.
		ChromiumSandbox: new(os.Geteuid() != 0),
		// The server decides when to stop, after its calls have drained.
		HandleSIGINT: new(false), HandleSIGTERM: new(false), HandleSIGHUP: new(false),
	}
	if config.Path != "" {
		options.ExecutablePath = &config.Path
	}
	var err error
	if p.browser, err = p.driver.Chromium.Launch(options); err != nil && *options.ChromiumSandbox {
		options.ChromiumSandbox = new(false)
		if p.browser, err = p.driver.Chromium.Launch(options); err == nil {
			config.Log.Warn().Msg("this system does not allow Chromium's sandbox, so the browser runs without it")
		}
	}
	if err != nil {
		return err
	}
	var once sync.Once
	p.browser.OnDisconnected(func(playwright.Browser) { once.Do(func() { close(p.gone) }) })
	if p.root, err = p.browser.NewBrowserCDPSession(); err != nil {
		return err
	}
	pids, err := p.pids()
	if err != nil || len(pids["browser"]) == 0 {
		return fmt.Errorf("the browser did not name its process: %w", err)
	}
	p.browserPID = pids["browser"][0]
	go func() {
		p.watch()
		once.Do(func() { close(p.gone) })
	}()
	return nil
}

// pids gives the browser's processes by type.
func (p *process) pids() (map[string][]int, error) {
	var info struct {
		ProcessInfo []struct {
			Type string
			ID   int
		}
	}
	err := send(p.root, "SystemInfo.getProcessInfo", nil, &info)
	pids := map[string][]int{}
	for _, each := range info.ProcessInfo {
		pids[each.Type] = append(pids[each.Type], each.ID)
	}
	return pids, err
}

// A driver or browser that is silent for this long has hung. Load alone delays a ping by a few seconds at worst.
const (
	pingEvery = time.Second
	pingLimit = 15 * time.Second
)

// watch returns when the driver or the browser has died or hung, and leaves neither running.
func (p *process) watch() {
	for {
		if _, err := within(pingLimit, p.gone, func() (any, error) { return p.root.Send("Browser.getVersion", nil) }); err != nil {
			if !isClosed(p.gone) {
				kill(p.browserPID)
				kill(p.driver.Pid())
			}
			return
		}
		select {
		case <-p.gone:
			return
		case <-time.After(pingEvery):
		}
	}
}

func (p *process) stop() {
	p.stopOnce.Do(func() {
		const patience = 5 * time.Second
		if _, err := within(patience, nil, func() (any, error) { return nil, p.browser.Close() }); errors.Is(err, errSilent) {
			kill(p.browserPID)
		}
		if _, err := within(patience, nil, func() (any, error) { return nil, p.driver.Stop() }); errors.Is(err, errSilent) {
			kill(p.driver.Pid())
		}
	})
}

func kill(pid int) {
	if process, err := os.FindProcess(pid); err == nil && pid > 0 {
		_ = process.Kill()
		_ = process.Release()
	}
}

// Processes gives the ids of the running drivers, browsers and renderers, by type.
func (e *Engine) Processes() map[string][]int {
	e.mu.Lock()
	proc := e.current
	e.mu.Unlock()
	if proc == nil {
		return nil
	}
	pids, err := within(pingLimit, proc.gone, proc.pids)
	if err != nil {
		return nil
	}
	pids["driver"] = []int{proc.driver.Pid()}
	return pids
}
