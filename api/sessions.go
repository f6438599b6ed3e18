package api

import (
	"cmp"
	"context"

	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/prompt"
	"github.com/sandworld/sandworld/wire"
)

func (s *server) Health(context.Context, HealthRequestObject) (HealthResponseObject, error) {
	return Health200JSONResponse{Status: "ok"}, nil
}

func (s *server) ListEnvs(ctx context.Context, _ ListEnvsRequestObject) (ListEnvsResponseObject, error) {
	envs, err := s.Bridge.Envs(ctx)
	return ListEnvs200JSONResponse{Envs: envs}, err
}

func (s *server) ListTasks(ctx context.Context, r ListTasksRequestObject) (ListTasksResponseObject, error) {
	tasks, err := s.Bridge.Tasks(ctx, r.Env)
	return ListTasks200JSONResponse{Tasks: tasks}, err
}

func (s *server) CreateSession(ctx context.Context, r CreateSessionRequestObject) (CreateSessionResponseObject, error) {
	session, err := s.Bridge.Create(ctx, *r.Body)
	return (*CreateSession201JSONResponse)(session), err
}

// inSession makes a call on the session with this id. It runs to its end even if the caller hangs up.
func inSession[T any](s *server, id string, call func(*bridge.Session) (T, error)) (T, error) {
	session, err := s.Bridge.Session(id)
	if err != nil {
		var none T
		return none, err
	}
	return call(session)
}

func (s *server) DeleteSession(_ context.Context, r DeleteSessionRequestObject) (DeleteSessionResponseObject, error) {
	return inSession(s, r.ID, func(session *bridge.Session) (DeleteSession204Response, error) {
		session.Delete()
		return DeleteSession204Response{}, nil
	})
}

func (s *server) Observe(_ context.Context, r ObserveRequestObject) (ObserveResponseObject, error) {
	observation, err := inSession(s, r.ID, (*bridge.Session).Observe)
	return (*Observe200JSONResponse)(observation), err
}

func (s *server) Act(_ context.Context, r ActRequestObject) (ActResponseObject, error) {
	result, err := inSession(s, r.ID, func(session *bridge.Session) (*wire.ActResult, error) {
		return session.Act(*r.Body, r.Params.IdempotencyKey)
	})
	return (*Act200JSONResponse)(result), err
}

func (s *server) CallTool(_ context.Context, r CallToolRequestObject) (CallToolResponseObject, error) {
	result, err := inSession(s, r.ID, func(session *bridge.Session) (wire.Object, error) {
		return session.CallTool(r.Name, orEmpty(r.Body), r.Params.IdempotencyKey)
	})
	return CallTool200JSONResponse{Result: result}, err
}

func (s *server) Submit(_ context.Context, r SubmitRequestObject) (SubmitResponseObject, error) {
	verdict, err := inSession(s, r.ID, func(session *bridge.Session) (*wire.Verdict, error) { return session.Submit(orEmpty(r.Body)) })
	return (*Submit200JSONResponse)(verdict), err
}

func (s *server) Fork(_ context.Context, r ForkRequestObject) (ForkResponseObject, error) {
	fork, err := inSession(s, r.ID, (*bridge.Session).Fork)
	return (*Fork201JSONResponse)(fork), err
}

func (s *server) GetTrace(_ context.Context, r GetTraceRequestObject) (GetTraceResponseObject, error) {
	trace, err := inSession(s, r.ID, (*bridge.Session).Trace)
	return (*GetTrace200JSONResponse)(trace), err
}

func (s *server) GetPrompt(_ context.Context, r GetPromptRequestObject) (GetPromptResponseObject, error) {
	opening, err := inSession(s, r.ID, func(session *bridge.Session) (*wire.Prompt, error) {
		return prompt.Player{Session: session, SomList: r.Params.SomList}.Prompt()
	})
	return (*GetPrompt200JSONResponse)(opening), err
}

func (s *server) Step(_ context.Context, r StepRequestObject) (StepResponseObject, error) {
	shown, err := inSession(s, r.ID, func(session *bridge.Session) (*wire.Shown, error) {
		return prompt.Player{Session: session, SomList: r.Params.SomList}.Step(*r.Body, r.Params.IdempotencyKey)
	})
	return (*Step200JSONResponse)(shown), err
}

func orEmpty[T any](body *T) T { return *cmp.Or(body, new(T)) }
