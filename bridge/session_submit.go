package bridge

import (
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// Submit ends the episode and grades it. Asked again, it gives the same verdict.
func (s *Session) Submit(submission wire.Submission) (*wire.Verdict, error) {
	return inTurn(s, func() (*wire.Verdict, error) {
		if s.trace.Verdict != nil {
			return s.trace.Verdict, nil
		}
		defer s.bridge.metrics.time("submit")()
		verdict, err := recovering(s, func() (*wire.Verdict, error) { return s.grade(submission) })
		if err != nil {
			return nil, err
		}
		s.log.Debug().Bool("passed", verdict.Passed).Int("steps", len(s.trace.Steps)).Msg("episode graded")
		s.trace.TaskVersion = verdict.TaskVersion
		s.finish(verdict)
		return verdict, nil
	})
}

func (s *Session) grade(submission wire.Submission) (*wire.Verdict, error) {
	if s.episode == nil && s.remote == nil {
		return nil, wire.Fail(wire.NotSupported, "a url session has no task to grade; delete it when you are done")
	}
	if err := twins.SubmissionOf(submission).Validate(s.answer.DeclineReasons); err != nil {
		return nil, err
	}
	if s.episode != nil {
		// Input that was sent counts, even if nobody waited for it.
		if err := s.rest(); err != nil {
			return nil, err
		}
		verdict, err := s.episode.Conclude(submission)
		s.trace.Calls = s.episode.Log()
		return verdict, err
	}
	// A page that was lost may have taken the agent's work with it, which is no failure of the agent's.
	if err := s.screen.look(foreignSettle, false); err != nil {
		return nil, err
	}
	verdict, err := s.remote.submit(submission)
	if err == nil {
		s.logCall(twins.Submit, submission, "")
	}
	return verdict, err
}
