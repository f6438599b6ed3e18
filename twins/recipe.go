package twins

import "fmt"

// Recipe performs one tool through the screen.
type Recipe struct {
	tool    string
	perform func(p *Pilot, state, in any)
	split   func(state, in any) []Step
}

// By gives the tool its recipe. It starts on whatever screen the step before
// left, and ends with the call made or, for a read, with the result seen. The
// state is the solver's own copy from before the call, for turning ids into labels.
func (t Tool[S, In, Out]) By(perform func(p *Pilot, s *S, in In)) Recipe {
	return Recipe{tool: t.Name, perform: func(p *Pilot, state, in any) { perform(p, state.(*S), in.(In)) }}
}

// As is the recipe of a batch tool, which the screen performs as several calls.
// In hybrid mode the solver calls such a tool directly.
func (t Tool[S, In, Out]) As(split func(s *S, in In) []Step) Recipe {
	return Recipe{tool: t.Name, split: func(state, in any) []Step { return split(state.(*S), in.(In)) }}
}

func (w *World) recipe(tool string) *Recipe {
	return Find(w.recipes, func(r *Recipe) bool { return r.tool == tool })
}

// HasRecipe reports whether the screen can perform a tool.
func (w *World) HasRecipe(tool string) bool { return w.recipe(tool) != nil }

// IsBatch reports whether the screen performs a tool as several calls.
func (w *World) IsBatch(tool string) bool { return w.HasRecipe(tool) && w.recipe(tool).split != nil }

// Enact performs a step on the pilot's screen, and keeps this episode in step with it.
func (e *Episode) Enact(p *Pilot, step Step) error {
	recipe := e.Task.World.recipe(step.Tool)
	if recipe == nil {
		return fmt.Errorf("%s has no screen recipe", step.Tool)
	}
	tool, err := e.Task.World.Tool(step.Tool)
	if err != nil {
		return err
	}
	in, err := tool.parse(step.Args)
	if err != nil {
		return err
	}
	if recipe.split != nil {
		for _, part := range recipe.split(e.State(), in) {
			if err := e.Enact(p, part); err != nil {
				return err
			}
		}
		return nil
	}
	if err := p.attempt(func() { recipe.perform(p, e.State(), in) }); err != nil {
		return fmt.Errorf("%s: %w", step, err)
	}
	e.Perform([]Step{step})
	return nil
}
