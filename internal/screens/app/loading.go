package app

import (
	"context"
	"time"

	"minofall/internal/base/job"
	"minofall/internal/game/play"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// Nearly every game is played through within this time, and so opens with no screen in between.
const loadUnseen = 40 * time.Millisecond

// loadingScreen shows progress while a long game is played through on another goroutine.
type loadingScreen struct {
	progress play.Progress
	// job's result is what to do next, on the frame's goroutine.
	job *job.Job[func() ui.Request]
}

// load runs work off the frame's path, and passes its result to then unless the player cancels.
func load[T any](work func(context.Context, *play.Progress) (T, error), then func(T, error) ui.Request) ui.Request {
	s, wake := new(loadingScreen), func() {} // the screen keeps drawing, for its meter
	s.job = job.Start(wake, func(ctx context.Context) (func() ui.Request, error) {
		result, err := work(ctx, &s.progress)
		return func() ui.Request { return then(result, err) }, nil
	})
	select {
	case <-s.job.Done():
		next, _ := s.job.Take()
		return next()
	case <-time.After(loadUnseen):
		return ui.Push(s)
	}
}

func (s *loadingScreen) Name() string { return "loading" }

// Close waits for the work to stop, so that the journal it reads is free to be used again.
func (s *loadingScreen) Close() {
	s.job.Cancel()
	s.job.Wait()
}

func (s *loadingScreen) Handle(in control.Input) ui.Request {
	if in.IsBack() {
		return ui.Pop()
	}
	return ui.Stay()
}

func (s *loadingScreen) Advance(int) ui.Request {
	if next, done := s.job.Take(); done {
		return ui.PopThen(next())
	}
	return ui.Stay()
}

func (s *loadingScreen) Draw(c *ui.Canvas) {
	const redrawEvery = 50
	b := c.Body().Centred(420, 90)
	c.Text(b.Row(0, 44), c.Tr("Opening the game…"), ui.Style{Size: 28, Align: scene.AlignCentre, Bold: true})
	c.Meter(b.Row(66, 8), s.progress.Fraction(), scene.Accent)
	c.Hint("Cancel", control.Back)
	c.WakeIn(redrawEvery)
}

// AwaitLoading blocks while a game is being opened, and then shows it, or while a [ui.Worker] works.
// It is for tests, whose clock does not run by itself.
func (a *App) AwaitLoading() {
	for !a.Done() {
		s, loading := a.top().(*loadingScreen)
		if !loading {
			if worker, ok := a.top().(ui.Worker); ok {
				worker.AwaitWork()
			}
			return
		}
		s.job.Wait()
		a.navigate(s.Advance(0))
	}
}
