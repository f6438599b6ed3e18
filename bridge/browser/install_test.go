package browser

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFailedDownloadLeavesTheDriverInPlace(t *testing.T) {
	registry := httptest.NewServer(http.NotFoundHandler())
	defer registry.Close()
	for name, value := range map[string]string{
		"PATH": t.TempDir(), "PLAYWRIGHT_NODEJS_PATH": "", "PLAYWRIGHT_DRIVER_PATH": t.TempDir(),
		"PLAYWRIGHT_GO_NPM_REGISTRY": registry.URL, "NODE_MIRROR": registry.URL,
	} {
		t.Setenv(name, value)
	}
	entry := driverFile("package", "cli.js")
	_ = os.MkdirAll(filepath.Dir(entry), 0o700)
	_ = os.WriteFile(entry, []byte("installed"), 0o600)
	if err := fetchDriver(); err == nil || !strings.Contains(err.Error(), "there is no Node") {
		t.Errorf("the error is %v", err)
	}
	if kept, _ := os.ReadFile(entry); string(kept) != "installed" {
		t.Errorf("the driver is now %q", kept)
	}
}
