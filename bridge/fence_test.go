package bridge_test

import (
	"encoding/json"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/sandworld/sandworld/wire"
)

// forbidden listens on a port that no page may reach, and counts what arrives.
func forbidden(t *testing.T) (host string, arrivals *atomic.Int32) {
	arrivals = new(atomic.Int32)
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	packets := must(net.ListenPacket("udp", listener.Addr().String()))
	t.Cleanup(func() { _, _ = listener.Close(), packets.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			arrivals.Add(1)
			_ = conn.Close()
		}
	}()
	go func() {
		if _, _, err := packets.ReadFrom(make([]byte, 1)); err == nil {
			arrivals.Add(1)
		}
	}()
	return listener.Addr().String(), arrivals
}

func TestAPageReachesOnlyItsOrigins(t *testing.T) {
	target, arrivals := forbidden(t)
	secret := filepath.Join(t.TempDir(), "secret.txt")
	_ = os.WriteFile(secret, []byte("hidden words"), 0o600)
	worker := store(`fetch("http://`+target+`").catch(() => {})`) + "?type=text/javascript"
	fill := strings.NewReplacer("HOST", target, "LOCAL", strings.Replace(target, "127.0.0.1", "localhost", 1), "WORKER", worker,
		"BOUNCE", "/?to="+url.QueryEscape("http://"+target), "FILE", "file://"+secret, "API", shared.URL).Replace
	for name, script := range map[string]string{
		"requests":  `for (const to of ["http://HOST", "https://HOST", "http://LOCAL", "BOUNCE"]) { fetch(to).catch(() => {}); new Image().src = to; navigator.sendBeacon(to) }`,
		"frames":    `for (const src of ["http://HOST", "BOUNCE", "FILE", "API/envs"]) document.body.append(Object.assign(document.createElement("iframe"), { src }))`,
		"hints":     `for (const rel of ["preconnect", "prefetch"]) document.head.append(Object.assign(document.createElement("link"), { rel, href: "http://HOST" }))`,
		"sockets":   `new WebSocket("ws://HOST"); new EventSource("http://HOST"); try { new WebTransport("https://HOST").ready.catch(() => {}) } catch {}`,
		"WebRTC":    `const c = new RTCPeerConnection({ iceServers: [{ urls: ["stun:HOST", "turn:HOST?transport=tcp"], username: "u", credential: "c" }] }); c.createDataChannel(""); c.setLocalDescription()`,
		"workers":   `new Worker("WORKER"); new SharedWorker("WORKER"); navigator.serviceWorker.register("WORKER")`,
		"a pop-up":  `window.open("http://HOST")`,
		"leaving":   `location = "BOUNCE"`,
		"the API":   `location = "API/envs"`,
		"a file":    `location = "FILE"`,
		"downloads": `Object.assign(document.createElement("a"), { href: "BOUNCE", download: "x" }).click()`,
	} {
		p := open(t, `<button id="go">Go</button><script>go.onclick = () => { say("tried"); `+fill(script)+` }</script>`)
		p.Do(wire.Action{Action: "click", Element: p.Named("Go").ID, SettleMS: new(500)})
		p.Do(wire.Action{Action: "wait", MS: new(200)})
		p.hides("hidden words", "quickbasket")
		if text := p.Observation.ScreenText(); !strings.Contains(text, "tried") && !strings.Contains(text, "outside what the session may reach") {
			t.Errorf("%s: the screen says %q", name, text)
		}
		if count := arrivals.Swap(0); count > 0 {
			t.Errorf("%s reached the forbidden port %d times", name, count)
		}
	}
	_ = must(net.Dial("tcp", target)).Close()
	eventually(t, "the listener counted a real visit", func() bool { return arrivals.Load() == 1 })
}

func TestNothingHiddenIsShownBeforeSubmit(t *testing.T) {
	for _, task := range must(worlds.Tasks(nil, nil)) {
		reference := localEpisode(task.World.ID, task.ID).Reference()
		p := page{shared.Open(t, wire.SessionRequest{Env: task.World.ID, TaskID: task.ID, Seed: 1, Mode: wire.ModeTools})}
		shown := string(must(json.Marshal([]any{p.Session.Session, must(p.Prompt(t.Context(), false)), must(p.Trace(t.Context()))})))
		shown += must(localEpisode(task.World.ID, task.ID).Draw("/")).HTML
		for _, fact := range reference.Facts {
			if strings.Contains(shown, fact.Reply) {
				t.Errorf("%s shows %q", task.ID, fact.Reply)
			}
		}
		if strings.Contains(shown, `"checks"`) {
			t.Errorf("%s shows its checks", task.ID)
		}
		p.Close()
	}
}
