// Package browser shows pages in headless Chromium and operates them. It is the
// only package that knows Playwright and the DevTools protocol.
package browser

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/mxschmitt/playwright-go"
)

// The headless shell comes first: it takes half the memory, and opens a page three times as fast.
var browserNames = []string{
	"chromium-headless-shell", "chrome-headless-shell", "headless_shell", "chromium", "chromium-browser",
	"google-chrome", "google-chrome-stable", "chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
}

// oldestNode is the oldest major version that Playwright's driver runs on.
const oldestNode = 20

func quietly() *playwright.RunOptions {
	return &playwright.RunOptions{Stdout: io.Discard, Browsers: []string{"chromium"}, OnlyInstallShell: true}
}

var installDriver = sync.OnceValue(fetchDriver)

// fetchDriver gets Playwright's driver if it is missing, and Node too if PATH has none that will do.
func fetchDriver() error {
	if node, err := exec.LookPath("node"); err == nil && os.Getenv("PLAYWRIGHT_NODEJS_PATH") == "" && nodeMajor(node) >= oldestNode {
		_ = os.Setenv("PLAYWRIGHT_NODEJS_PATH", node)
	}
	options := quietly()
	options.SkipInstallBrowsers = true
	if _, err := os.Stat(driverFile("package", "cli.js")); err == nil && hasNode() {
		return nil // asking the driver for its version would add a quarter of a second to every start
	}
	// A driver that was installed for the system's Node has none of its own, and cannot be asked its version.
	// It is set aside, since other servers may be using it and the download may fail.
	entry := driverFile("package", "cli.js")
	_ = os.Rename(entry, entry+".aside")
	defer os.Remove(entry + ".aside") //nolint:errcheck // it is mostly not there
	if err := playwright.Install(options); err != nil {
		_ = os.Rename(entry+".aside", entry)
		if !hasNode() {
			return fmt.Errorf("there is no Node %d or later on PATH, and downloading one failed (%w). Install it: sudo apt-get install nodejs, or brew install node", oldestNode, err)
		}
		return fmt.Errorf("downloading Playwright's driver from the npm registry failed (%w). Once the registry is in reach, run: sandworld install", err)
	}
	return nil
}

func nodeMajor(node string) int {
	version, _ := exec.Command(node, "--version").Output()
	major, _, _ := strings.Cut(strings.TrimPrefix(string(version), "v"), ".")
	n, _ := strconv.Atoi(major)
	return n
}

func hasNode() bool {
	_, err := exec.LookPath(driverFile("node"))
	return err == nil || os.Getenv("PLAYWRIGHT_NODEJS_PATH") != ""
}

func driverFile(parts ...string) string {
	options := quietly()
	_, _ = playwright.NewDriver(options) // fills in the folder
	return filepath.Join(append([]string{options.DriverDirectory}, parts...)...)
}

// Install gets what is missing, and gives the browser's path: the one asked
// for, else one on PATH, else "" for Playwright's own download.
func Install(asked string) (string, error) {
	if asked != "" {
		path, err := exec.LookPath(asked)
		if err != nil {
			return "", fmt.Errorf("--browser: %w. Give the path of a Chromium or Chrome program, or leave the flag out", err)
		}
		return path, installDriver()
	}
	if err := installDriver(); err != nil {
		return "", err
	}
	for _, name := range browserNames {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	options := quietly()
	options.Stderr = io.Discard
	driver, err := playwright.NewDriver(options)
	if err != nil || driver.Install() != nil {
		return "", errors.New("there is no Chromium on PATH, and downloading one failed. Install it: sudo apt-get install chromium-headless-shell, or pass --browser PATH")
	}
	return "", nil
}

// Chromium reads only the last --disable-features flag, so ours must repeat Playwright's own list.
var playwrightFeatures = regexp.MustCompile(`(?s)disabledFeatures = \[(.*?)\]\.filter`)

func disabledFeatures(ours ...string) string {
	bundle, _ := os.ReadFile(driverFile("package", "lib", "coreBundle.js"))
	if list := playwrightFeatures.FindSubmatch(bundle); list != nil {
		for _, name := range regexp.MustCompile(`(?m)^\s*"(\w+)"`).FindAllSubmatch(list[1], -1) {
			ours = append(ours, string(name[1]))
		}
	}
	return "--disable-features=" + strings.Join(ours, ",")
}

// Flags gives the flags of a browser for twins, or of one for other people's pages.
func Flags(twins bool) []string {
	// A twin's document lasts one episode, which is too short for optimised code to repay its compiling.
	flags := []string{"--js-flags=--no-maglev,--no-turbofan"}
	if !twins {
		// These give elements Chromium's own names and roles, and keep them ready.
		flags = []string{"--enable-blink-features=ComputedAccessibilityInfo", "--force-renderer-accessibility=basic"}
	}
	return append(flags,
		disabledFeatures(
			"DeferRendererTasksAfterInput",                      // it holds a page's tasks until the frame after each input
			"RenderDocument", "ProactivelySwapBrowsingInstance", // they build a new frame and compositor for each document
			"IsolateSandboxedIframes"),
		// A page's frames share its process, so one DevTools session hears them all. Sessions never share one.
		"--disable-site-isolation-trials",
		// One state gives one picture, whatever was drawn before it.
		"--disable-partial-raster",
		"--disable-smooth-scrolling",
		"--disable-lcd-text",
		"--font-render-hinting=none",
		"--disable-gpu",
		// WebRTC would otherwise go around the proxy that fences a page in.
		"--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
		"--webrtc-ip-handling-policy=disable_non_proxied_udp",
		"--disable-quic",
	)
}
