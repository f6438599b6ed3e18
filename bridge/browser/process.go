package browser

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/mxschmitt/playwright-go"
)

// process is a Playwright driver with its browser.
type process struct {
	driver     *playwright.Playwright
	browser    playwright.Browser
	root       playwright.CDPSession
	browserPID int
	gone       chan struct{}
	markGone   func()
	stopOnce   sync.Once
	// opened and open count its pages, under the engine's lock.
	opened, open int
}

// A cold start on a busy machine takes a few seconds.
const launchLimit = 60 * time.Second

func launch(config Config) (*process, error) {
	proc := &process{gone: make(chan struct{})}
	proc.markGone = sync.OnceFunc(func() { close(proc.gone) })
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
		Args:  Flags(config.Twins),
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
	p.browser.OnDisconnected(func(playwright.Browser) { p.markGone() })
	if p.root, err = p.browser.NewBrowserCDPSession(); err != nil {
		return err
	}
	pids, err := p.pids()
	if err != nil || len(pids["browser"]) == 0 {
		return fmt.Errorf("the browser did not name its process: %w", err)
	}
	p.browserPID = pids["browser"][0]
	go p.watch()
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

func (p *process) watch() {
	for p.check(); !isClosed(p.gone); p.check() {
		select {
		case <-p.gone:
		case <-time.After(pingEvery):
		}
	}
}

// check finds out whether the driver or the browser has died or hung, and then leaves neither running.
func (p *process) check() {
	if _, err := within(pingLimit, p.gone, func() (any, error) { return p.root.Send("Browser.getVersion", nil) }); err != nil && !isClosed(p.gone) {
		kill(p.browserPID)
		kill(p.driver.Pid())
		p.markGone()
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
