package smoke

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/sandworld/sandworld/wire"
)

// sprintRounds is the length of a Math Sprint.
const sprintRounds = 30

var (
	sumText   = regexp.MustCompile(`(\d+) ([+−×]) (\d+)`)
	scoreText = regexp.MustCompile(`Score (\d+)`)
)

func scoreOf(seen *wire.Observation) int {
	score := -1
	if found := scoreText.FindStringSubmatch(seen.ScreenText()); found != nil {
		score, _ = strconv.Atoi(found[1])
	}
	return score
}

// rightButton reads the sum off the screen, and works it out.
func rightButton(seen *wire.Observation) (int, error) {
	sum := sumText.FindStringSubmatch(seen.ScreenText())
	if sum == nil {
		return 0, fmt.Errorf("there is no sum in %q", seen.ScreenText())
	}
	a, _ := strconv.Atoi(sum[1])
	b, _ := strconv.Atoi(sum[3])
	right := strconv.Itoa(map[string]int{"+": a + b, "−": a - b, "×": a * b}[sum[2]])
	i := slices.IndexFunc(seen.Elements, func(e wire.Element) bool { return e.Name == right })
	if i < 0 {
		return 0, fmt.Errorf("no button is named %s, for %s", right, sum[0])
	}
	return seen.Elements[i].ID, nil
}

// sums answers sums with clicks of this form, each of which must earn exactly one point.
func (r *Run) sums(ctx context.Context, series string, count int, form wire.Action, verify bool, done func(Session, *wire.Observation) error) error {
	return r.onFreshPages(ctx, "mathsprint", "ms-01", count, func(session Session, seen *wire.Observation, most int) (err error) {
		for range min(most, sprintRounds) {
			click, want := form, scoreOf(seen)+1
			if click.Element, err = rightButton(seen); err != nil {
				return err
			}
			if click.Action = "click"; verify {
				click.Verify = &wire.Verify{Text: fmt.Sprint("Score ", want)}
			}
			err = r.timed(ctx, series, session, click, func(result *wire.ActResult, sample *Sample) (err error) {
				// A compact or an unsettled answer is followed by a look, outside the timing.
				if seen = result.Observation; seen == nil || form.SettleMS != nil && scoreOf(seen) == want-1 {
					sample.Early = seen != nil
					if seen, err = session.Observe(ctx); err != nil {
						return err
					}
				}
				if scoreOf(seen) != want {
					return fmt.Errorf("the score is %d, not %d", scoreOf(seen), want)
				}
				return nil
			})
			if err != nil {
				return err
			}
		}
		if done != nil {
			return done(session, seen)
		}
		return nil
	})
}

func (r *Run) math(ctx context.Context) error {
	return r.sums(ctx, "verified click", sprintRounds, wire.Action{}, true, func(session Session, seen *wire.Observation) error {
		r.Score, r.Rounds = new(scoreOf(seen)), sprintRounds
		verdict, err := session.Submit(ctx, wire.Submission{})
		if err == nil && !verdict.Passed {
			return errors.New("the screen showed a full score, and the verifier failed the episode")
		}
		return err
	})
}

func (r *Run) click(ctx context.Context) error {
	count := cmp.Or(r.Count, 150)
	if err := r.sums(ctx, "settled", count, wire.Action{}, false, nil); err != nil {
		return err
	}
	return r.sums(ctx, "settle_ms 0", count, wire.Action{SettleMS: new(0)}, false, nil)
}

func (r *Run) compact(ctx context.Context) error {
	return r.sums(ctx, "compact click", cmp.Or(r.Count, 150), wire.Action{Compact: true}, true, nil)
}

func (r *Run) hold(ctx context.Context) error {
	for _, ms := range []int{0, 10, 25, 50, 100} {
		if err := r.sums(ctx, fmt.Sprint("hold_ms ", ms), cmp.Or(r.Count, sprintRounds), wire.Action{HoldMS: ms}, true, nil); err != nil {
			return err
		}
	}
	return nil
}
