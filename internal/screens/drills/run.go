package drills

import (
	"context"

	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/drill"
	"minofall/internal/view/board"
	"minofall/internal/view/ui"
)

// Run is some exercises of one kind.
type Run struct {
	Kind drill.Kind
	// Count is how many. With zero there is no end.
	Count int
	// Each, if set, is told how the run stands after each exercise, so that one that is left can be resumed.
	Each func(Tally)
}

// Tally counts the exercises that have been tried, and those that were solved at the first try.
type Tally struct{ Tried, Solved int }

// runScreen plays a run.
type runScreen struct {
	*board.Screen
	attempt
	env   *ui.Env
	deps  Deps
	run   Run
	style style
	tally Tally

	// seed is the first exercise's, and each later one has the next.
	seed uint64
	// next is the exercise to come, if one is ready. making may yet replace it with one that suits the player better.
	next   *drill.Exercise
	making *job.Job[drill.Exercise]
	// briefing holds back a run with a clock until the player is ready.
	briefing bool
	panel    ui.Panel
}

// Open starts a run.
func Open(env *ui.Env, deps Deps, run Run) ui.Request {
	s := &runScreen{
		env: env, deps: deps, run: run, style: styleOf(run.Kind),
		seed: deps.NewSeed(), briefing: run.Kind == drill.Decide,
	}
	s.Screen = board.NewScreen(env, deps.Player, s, board.Options{Name: "exercises"})
	s.Card.Title, s.Card.Words, s.Card.Detail = env.Tr(s.style.name), env.Tr(s.style.advice), s.drawRating
	s.prepare(0)
	return ui.Push(s)
}

// prepare starts to make the exercise that follows so many, at the rating that suits the player now.
func (s *runScreen) prepare(after int) {
	s.making.Cancel()
	if s.run.Count > 0 && after >= s.run.Count {
		return
	}
	kind, rating, seed := s.run.Kind, s.deps.Skills.ExerciseRating(s.style.skill), s.seed+uint64(after)
	s.making = job.Start(s.env.Jobs, func(ctx context.Context) (drill.Exercise, error) {
		return drill.New(ctx, kind, rating, seed)
	})
}

// Close stops the making of the next exercise.
func (s *runScreen) Close() { s.making.Cancel() }

// Update takes in the next exercise, starts it if the player is waiting, and runs the clock.
func (s *runScreen) Update(ms int) ui.Request {
	request := s.Screen.Update(ms)
	s.runClock(ms)
	if made, ok := s.making.Take(); ok {
		if made.Err != nil {
			return ui.PopThen(ui.Refuse(s.env, made.Err))
		}
		s.next = new(made.Value)
	}
	if s.Loading && s.next != nil && !s.briefing {
		return s.startNext()
	}
	return request
}

func (s *runScreen) startNext() ui.Request {
	s.attempt, s.next = attempt{Exercise: *s.next}, nil
	s.rating = s.deps.Skills.Rating(s.style.skill)
	s.prepare(s.tally.Tried + 1)

	label := i18n.Msg("EXERCISE {{.Number}} · RATED {{.Rating}}")
	if s.run.Count > 0 {
		label = "{{.Number}} OF {{.Count}} · RATED {{.Rating}}"
	}
	s.Card.Label = s.env.Trf(label, i18n.Args{
		"Number": scene.Count(s.tally.Tried + 1), "Count": scene.Count(s.run.Count), "Rating": scene.Count(s.Rating),
	})
	s.env.Log.Info("exercise", "kind", s.run.Kind.ID(), "rating", s.Rating)
	game, err := s.Start(s.deps.Rules)
	if err == nil {
		err = s.LoadFrom(game)
	}
	if err != nil {
		return ui.PopThen(ui.Refuse(s.env, err))
	}
	return ui.Stay()
}

// Offers lets the player go on once the exercise has counted.
func (s *runScreen) Offers(board.Outcome) (help, onward []board.Offer) {
	help = []board.Offer{board.Help("Show me", s.showMe)}
	switch {
	case !s.counted:
	case s.tally.Tried == s.run.Count:
		onward = []board.Offer{{Label: "Finish", Do: ui.Pop}}
	default:
		onward = []board.Offer{{Label: "Next exercise", Do: ui.Staying(func() { s.Loading = true })}}
	}
	return help, onward
}

func (s *runScreen) Handle(in control.Input) ui.Request {
	if s.briefing {
		return s.panel.Handle(s.env, in)
	}
	return s.Screen.Handle(in)
}
