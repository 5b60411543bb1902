package app

import (
	"context"
	"time"

	"minofall/internal/base/job"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// Nearly every game is played through within this time, and so opens with no screen in between.
const loadUnseen = 40 * time.Millisecond

// loadingScreen shows progress while a long game is played through on another goroutine.
type loadingScreen[T any] struct {
	ui.Base
	job  *job.Job[T]
	then func(T, error) ui.Request
}

// load runs work as a job, and passes its result to then unless the player cancels.
func load[T any](jobs *job.Runner, work func(context.Context) (T, error), then func(T, error) ui.Request) ui.Request {
	s := &loadingScreen[T]{job: job.Start(jobs, work), then: then}
	select {
	case <-s.job.Done():
		result, _ := s.job.Take()
		return then(result.Value, result.Err)
	case <-time.After(loadUnseen):
		return ui.Push(s)
	}
}

// loadOrRefuse is load for work whose error needs no more words.
func loadOrRefuse[T any](env *ui.Env, work func(context.Context) (T, error), then func(T) ui.Request) ui.Request {
	return load(env.Jobs, work, func(value T, err error) ui.Request {
		if err != nil {
			return ui.Refuse(env, err)
		}
		return then(value)
	})
}

func (s *loadingScreen[T]) Name() string { return "loading" }

// Close waits for the work to stop, so that the journal it reads is free to be used again.
func (s *loadingScreen[T]) Close() {
	s.job.Cancel()
	s.job.Wait()
}

func (s *loadingScreen[T]) Handle(control.Input) ui.Request { return ui.Stay() }

func (s *loadingScreen[T]) Update(int) ui.Request {
	if result, done := s.job.Take(); done {
		return ui.PopThen(s.then(result.Value, result.Err))
	}
	return ui.Stay()
}

func (s *loadingScreen[T]) Draw(c *ui.Canvas) {
	new(ui.Panel).Dialog(c, ui.Dialog{
		Title:    c.Tr("Opening the game…"),
		Progress: func(c *ui.Canvas, bar ui.Box) { c.Meter(bar, s.job.Progress(), scene.Accent) },
	})
	c.OnBack("Cancel", ui.Pop)
}
