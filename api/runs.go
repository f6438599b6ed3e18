package api

import (
	"context"
	"io"
	"net/http"

	"github.com/sandworld/sandworld/arena"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// OpenArena opens the Arena in a folder, with these worlds' verifiers to grade what it is sent.
func OpenArena(dir string, worlds twins.Worlds) (*arena.Store, error) {
	return arena.Open(dir, func(episode wire.EpisodeRequest, version string, calls []wire.Call) (*wire.Verdict, error) {
		if tasks, err := worlds.Tasks([]string{episode.Env}, []string{episode.TaskID}); err != nil || tasks[0].Version() != version {
			return nil, arena.ErrOtherVersion
		}
		return worlds.Regrade(episode, calls)
	})
}

// guardUpload refuses an upload before its body is read.
func (s *server) guardUpload(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case isUpload(r) && s.authorize(r) != nil:
			writeProblem(w, r, errNoToken)
		case isUpload(r) && r.ContentLength > arena.LargestUpload:
			writeProblem(w, r, arena.ErrTooLarge)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (s *server) ListRuns(context.Context, ListRunsRequestObject) (ListRunsResponseObject, error) {
	runs, err := s.Arena.Runs()
	return ListRuns200JSONResponse{Runs: append([]wire.Run{}, twins.Map(runs, (*arena.Run).Wire)...)}, err
}

func (s *server) UploadRun(ctx context.Context, r UploadRunRequestObject) (UploadRunResponseObject, error) {
	run, err := s.Arena.Upload(ctx, r.Body)
	if err != nil {
		return nil, err
	}
	return UploadRun200JSONResponse(run.Wire()), nil
}

func (s *server) DeleteRun(ctx context.Context, r DeleteRunRequestObject) (DeleteRunResponseObject, error) {
	return DeleteRun204Response{}, s.Arena.Delete(ctx, r.ID)
}

func (s *server) ExportRun(ctx context.Context, r ExportRunRequestObject) (ExportRunResponseObject, error) {
	run, err := s.Arena.Run(r.ID)
	if err != nil {
		return nil, err
	}
	return download{run.ID, func(w io.Writer) error { return s.Arena.Export(ctx, run.ID, w) }}, nil
}

// download streams a run's zip.
type download struct {
	id    string
	write func(io.Writer) error
}

func (d download) VisitExportRunResponse(w http.ResponseWriter) error {
	w.Header().Set("Content-Type", "application/zip")
	w.Header().Set("Content-Disposition", `attachment; filename="`+d.id+`.zip"`)
	if d.write(w) != nil {
		panic(http.ErrAbortHandler) // a cut connection tells the client that the zip is not whole
	}
	return nil
}
