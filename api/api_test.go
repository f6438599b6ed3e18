package api_test

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"github.com/sandworld/sandworld/api"
	"github.com/sandworld/sandworld/api/apitest"
	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/solver"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/mathsprint"
	"github.com/sandworld/sandworld/twins/quickbasket"
	"github.com/sandworld/sandworld/wire"
)

var worlds = twins.Worlds{quickbasket.World, mathsprint.World}

// exchange is a request, with what its answer must and must not hold.
type exchange struct {
	call, body   string
	headers      map[string]string
	status       int
	has, forbids string
}

func (e exchange) run(t *testing.T, base string) *http.Response {
	t.Helper()
	method, path, _ := strings.Cut(e.call, " ")
	request, err := http.NewRequest(method, base+path, strings.NewReader(e.body))
	if err != nil {
		t.Fatal(err)
	}
	for name, value := range e.headers {
		request.Header.Set(name, value)
	}
	request.Host = cmp.Or(e.headers["Host"], request.Host)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	text := string(data)
	wrong := response.StatusCode != e.status || e.forbids != "" && strings.Contains(text, e.forbids)
	for part := range strings.SplitSeq(e.has, " & ") {
		wrong = wrong || !strings.Contains(text, part)
	}
	var problem wire.Problem
	if e.status >= 400 && !strings.HasPrefix(path, "/play/mathsprint/") {
		wrong = wrong || response.Header.Get("Content-Type") != "application/problem+json" || json.Unmarshal(data, &problem) != nil || problem.Status != e.status
	}
	if wrong {
		t.Errorf("%s %.80s gave %d %.400s\nwant %d with %q and without %q", e.call, e.body, response.StatusCode, text, e.status, e.has, e.forbids)
	}
	return response
}

func TestBadInputIsNamedAndChangesNothing(t *testing.T) {
	server := apitest.Start(t, api.Options{Config: bridge.Config{Worlds: worlds}})
	session := server.Open(t, wire.SessionRequest{Env: "mathsprint", TaskID: "ms-01", Mode: wire.ModeHybrid})
	in := "POST /sessions/" + session.ID
	for _, e := range []exchange{
		{call: "GET /envs/nowhere/tasks", status: 404, has: "not_found & nowhere & quickbasket"},
		{call: "GET /nowhere", status: 404, has: "not_found"},
		{call: "PUT /sessions", status: 405},
		{call: "POST /sessions", body: `{"env":"mathsprint","task_id":"ms-99"}`, status: 404, has: "ms-99 & ms-01"},
		{call: "POST /sessions", body: `{"env":"mathsprint"}`, status: 400, has: "task_id"},
		{call: "POST /sessions", body: `{"env":"mathsprint","task_id":"ms-01","sede":1}`, status: 400, has: "sede & seed"},
		{call: "POST /sessions", body: `{"env":"mathsprint","task_id":"ms-01","seed":"1"}`, status: 400, has: "seed: "},
		{call: "POST /sessions", body: `{"env":"mathsprint","task_id":"ms-01","mode":"gui"}`, status: 400, has: "mode: & gui-ax"},
		{call: "POST /sessions", body: `{"env":"mathsprint","task_id":"ms-01","params":{"a":1}}`, status: 400, has: "params"},
		{call: "POST /sessions", body: `{"env":"mathsprint","task_id":"ms-01","look":"sepia"}`, status: 400, has: "sepia"},
		{call: "POST /sessions", body: `{"url":"http://x.test/","viewport":{"width":99999,"height":500}}`, status: 400, has: "viewport.width"},
		{call: "POST /sessions", body: `{"url":"` + server.URL + `/envs"}`, status: 403, has: "origin_not_allowed"},
		{call: "POST /sessions", body: `{"url":"file:///"}`, status: 403, has: "origin_not_allowed"},
		{call: "POST /sessions", body: `{"env":`, status: 400, has: "not valid JSON"},
		{call: "POST /sessions", status: 400},
		{call: "POST /sessions", body: strings.Repeat("[", 100_000), status: 400},
		{call: "POST /sessions", body: `"` + strings.Repeat("a", 3<<20) + `"`, status: 413, has: "too_large"},
		{call: "POST /sessions/nobody/act", body: `{"action":"back"}`, status: 404, has: "not_found"},
		{call: in + "/act", body: `{"action":"jump"}`, status: 422, has: "invalid_action & jump & click, type"},
		{call: in + "/act", body: `{"action":"click"}`, status: 422, has: "needs a target"},
		{call: in + "/act", body: `{"action":"click","x":5}`, status: 422, has: "both x and y"},
		{call: in + "/act", body: `{"action":"click","x":5000,"y":5}`, status: 422, has: "off the screen"},
		{call: in + "/act", body: `{"action":"click","element":1,"text":"a"}`, status: 422, has: "does not take text"},
		{call: in + "/act", body: `{"action":"click","elment":1}`, status: 400, has: "elment"},
		{call: in + "/act", body: `{"action":"click","element":1,"verify":{"txet":"a"}}`, status: 400, has: "verify: & txet"},
		{call: in + "/act", body: `{"action":"click","element":777}`, status: 409, has: "stale_element & 777"},
		{call: in + "/act", body: `{"action":"click","element":1,"compact":true}`, status: 422, has: "needs verify"},
		{call: in + "/act", body: `{"action":"click","element":1} {}`, status: 400},
		{call: in + "/act", body: `{"action":"key","key":"Kazoo"}`, status: 422, has: "Kazoo & Escape"},
		{call: in + "/act", body: `{"action":"scroll","direction":"in"}`, status: 422, has: "up, down"},
		{call: in + "/act", body: `{"action":"wait","ms":9999999}`, status: 400, has: "ms: "},
		{call: in + "/tools/cheat", body: `{}`, status: 404, has: "cheat & get_question"},
		{call: in + "/tools/answer", body: `{"round":1,"value":1,"extra":1}`, status: 400, has: "extra"},
		{call: in + "/tools/answer", body: `{"round":1}`, status: 400, has: "value"},
		{call: in + "/submit", body: `{"decline":"bored"}`, status: 400, has: "bored"},
		{call: in + "/submit", body: `{"answer":{}}`, status: 400, has: "answer"},
		{call: "GET /sessions/" + session.ID + "/trace", status: 200, has: `"steps":[] & "calls":[]`},

		{call: in + "/tools/answer", body: `{"round":9,"value":1}`, status: 422, has: "refused & round 1"},
		{call: in + "/tools/get_question", status: 200, has: `"round":1`, forbids: "right"},
		{call: in + "/act", body: "\ufeff{\"action\":\"click\",\"element\":1}\r\n", status: 200, has: "Round 2"},
		{call: in + "/submit", status: 200, has: `"passed":false & round_30 & task_version`},
		{call: in + "/submit", body: `{"answer":7}`, status: 200, has: `"passed":false & round_30`},
		{call: in + "/act", body: `{"action":"back"}`, status: 409, has: "episode_over"},
		{call: in + "/tools/get_question", status: 409, has: "episode_over"},
		{call: in + "/fork", status: 409, has: "episode_over"},
		{call: "DELETE /sessions/" + session.ID, status: 204},
		{call: "DELETE /sessions/" + session.ID, status: 404},
	} {
		e.run(t, server.URL)
	}
}

func TestWhoMayDoWhat(t *testing.T) {
	const start = `{"env":"mathsprint","task_id":"ms-01","mode":"tools"}`
	open := apitest.Start(t, api.Options{Config: bridge.Config{Worlds: worlds}})
	for _, e := range []exchange{
		{call: "GET /envs", headers: map[string]string{"Host": "rebound.test:8790"}, status: 403, has: "Host"},
		{call: "POST /sessions", body: start, headers: map[string]string{"Origin": "http://localhost:1"}, status: 403, has: "Origin"},
		{call: "POST /sessions", body: start, headers: map[string]string{"Origin": "null"}, status: 403},
		{call: "GET /play/mathsprint", headers: map[string]string{"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}, status: 403},
		{call: "POST /sessions", body: start, headers: map[string]string{"Origin": open.URL}, status: 201},
	} {
		e.run(t, open.URL)
	}

	var log strings.Builder
	locked := apitest.Start(t, api.Options{Token: "s3cret", Config: bridge.Config{Worlds: worlds, Log: zerolog.New(zerolog.SyncWriter(&log))}})
	id := locked.Open(t, wire.SessionRequest{Env: "mathsprint", TaskID: "ms-01", Mode: wire.ModeTools}).ID
	for _, e := range []exchange{
		{call: "POST /sessions", body: start, status: 401, has: "unauthorized"},
		{call: "POST /sessions", body: start, headers: map[string]string{"Authorization": "Bearer wrong"}, status: 401},
		{call: "POST /episodes", body: `{"env":"mathsprint","task_id":"ms-01"}`, status: 401},
		{call: "GET /play/mathsprint", status: 401},
		{call: "GET /play/mathsprint?token=s3cret", status: 200, has: "Sprint"},
		{call: "POST /sessions/" + id + "/fork", status: 401},
		{call: "GET /sessions/" + id + "/trace", status: 401},
		{call: "GET /play/mathsprint/" + id, status: 404},
		{call: "POST /sessions/" + id + "/tools/get_question", status: 200},
		{call: "POST /sessions/" + id + "/submit", status: 200},
		{call: "GET /metrics", status: 200, has: `sandworld_phase_seconds_count{phase="tool"} 1`, forbids: id},
	} {
		e.run(t, locked.URL)
	}
	locked.Close()
	if text := log.String(); strings.Contains(text, id) || strings.Contains(text, "s3cret") || !strings.Contains(text, `"request":`) {
		t.Errorf("the log has a secret, or no request ids: %s", text)
	}

	if _, err := api.Start(api.Options{Addr: "0.0.0.0:0"}); err == nil || !strings.Contains(err.Error(), "--token") {
		t.Errorf("listening on all addresses without a token gave %v", err)
	}
}

func TestLimits(t *testing.T) {
	server := apitest.Start(t, api.Options{Config: bridge.Config{Worlds: worlds, MaxSessions: 1}})
	const start = `{"env":"mathsprint","task_id":"ms-01","mode":"tools","idle_ttl_s":1}`
	first := server.Open(t, wire.SessionRequest{Env: "mathsprint", TaskID: "ms-01", Mode: wire.ModeTools, MaxSteps: 1})
	if response := (exchange{call: "POST /sessions", body: start, status: 429, has: "too_many_sessions"}).run(t, server.URL); response.Header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	exchange{call: "POST /sessions/" + first.ID + "/tools/get_question", status: 200}.run(t, server.URL)
	exchange{call: "POST /sessions/" + first.ID + "/tools/get_question", status: 409, has: "episode_over & submit it"}.run(t, server.URL)
	exchange{call: "POST /sessions/" + first.ID + "/submit", status: 200}.run(t, server.URL)

	idle := server.Open(t, wire.SessionRequest{Env: "mathsprint", TaskID: "ms-01", Mode: wire.ModeTools, IdleTTLS: 1})
	time.Sleep(1500 * time.Millisecond)
	exchange{call: "POST /sessions/" + idle.ID + "/submit", status: 404, has: "expired"}.run(t, server.URL)
	exchange{call: "POST /sessions", body: start, status: 201}.run(t, server.URL)
}

func TestPlayContinuesOnReloadAndHidesTheTask(t *testing.T) {
	server := apitest.Start(t, api.Options{Config: bridge.Config{Worlds: worlds}})
	episode, _ := worlds.Start(wire.EpisodeRequest{Env: "mathsprint", TaskID: "ms-01", Seed: 4})
	response := exchange{call: "GET /play/mathsprint?task=ms-01&seed=4", status: 200, has: "Round <b>1", forbids: episode.Instruction}.run(t, server.URL)
	own := response.Request.URL.Path
	tap := `{"view":"/","tap":{"tool":"answer","args":` + string(episode.Reference().Solution[1].Args) + `}}`
	for _, e := range []exchange{
		{call: "POST " + own, body: tap, status: 200, has: "Round <b>2"},
		{call: "GET " + own, status: 200, has: "Round <b>2"},
		{call: "POST " + own, body: "{", status: 400},
		{call: "GET /play/mathsprint?seed=x", status: 400, has: "seed"},
		{call: "GET /play/kit/kit.js", status: 200},
	} {
		e.run(t, server.URL)
	}
}

func TestAServerIsASiteForAnother(t *testing.T) {
	host := apitest.Start(t, api.Options{Token: "t", Config: bridge.Config{Worlds: worlds}})
	front := apitest.Start(t, api.Options{Config: bridge.Config{Site: host.URL, SiteToken: "t"}})
	request := wire.SessionRequest{Env: "quickbasket", TaskID: "qb-01", Seed: 2, Mode: wire.ModeAX}
	session := front.Open(t, request)
	local, _ := worlds.Start(wire.EpisodeRequest{Env: "quickbasket", TaskID: "qb-01", Seed: 2})
	if err := solver.Solve(t.Context(), local, session, wire.ModeAX, session.Observation); err != nil {
		t.Fatal(err)
	}
	in := "POST /sessions/" + session.ID
	for _, e := range []exchange{
		{call: "GET /envs/quickbasket/tasks", status: 200, has: "qb-01"},
		{call: "POST /sessions", body: `{"env":"quickbasket","task_id":"qb-99"}`, status: 404, has: "qb-99"},
		{call: "POST /sessions", body: `{"env":"quickbasket","task_id":"qb-01","mode":"hybrid"}`, status: 422, has: "not_supported"},
		{call: in + "/fork", status: 422, has: "not_supported"},
		{call: in + "/tools/get_cart", status: 422, has: "not_supported"},
		{call: in + "/act", body: `{"action":"ask_user","message":"Why?"}`, status: 200, has: "user_reply"},
		{call: in + "/submit", status: 200, has: `"passed":true,"score":1`},
	} {
		e.run(t, front.URL)
	}
}

func TestASiteThatFailsGivesNoVerdict(t *testing.T) {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, cmp.Or(map[string]string{
			"/envs":     `{"envs":[{"id":"e","title":"E","viewport":{"width":200,"height":200}}]}`,
			"/episodes": `{"id":"1","play_url":"/play/e","instruction":"Do it"}`,
		}[r.URL.Path], "{}"))
	}))
	defer site.Close()
	front := apitest.Start(t, api.Options{Config: bridge.Config{Site: site.URL}})
	session := front.Open(t, wire.SessionRequest{Env: "e", TaskID: "t", Mode: wire.ModeAX})
	exchange{call: "POST /sessions/" + session.ID + "/submit", status: 502, has: "site_failed"}.run(t, front.URL)
}
