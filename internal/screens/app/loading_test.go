package app

import (
	"context"
	"testing"

	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
	"minofall/internal/view/ui/uitest"
)

func TestSlowWorkShowsProgressAndThenOpensInItsPlace(t *testing.T) {
	finish := make(chan struct{})
	screen := load(nil, func(context.Context) (int, error) {
		<-finish
		return 7, nil
	}, func(n int, _ error) ui.Request { return ui.Request{Leave: n} }).Open().(*loadingScreen[int])

	if r := screen.Update(1); r.Leave != 0 || r.Open != nil {
		t.Errorf("before the work ended, the screen asked for %+v", r)
	}
	close(finish)
	screen.job.Wait()
	if r := screen.Update(1); r.Leave != 8 {
		t.Errorf("it leaves %d screens, want the 7 asked for and itself", r.Leave)
	}
}

func TestLeavingTheProgressScreenCancelsItsWork(t *testing.T) {
	var cause error
	screen := load(nil, func(ctx context.Context) (int, error) {
		<-ctx.Done()
		cause = ctx.Err()
		return 0, cause
	}, func(int, error) ui.Request {
		t.Error("cancelled work went on to open something")
		return ui.Stay()
	}).Open().(*loadingScreen[int])

	env := uitest.Env()
	if r := uitest.Send(env, screen, control.Input{Kind: control.Press, Command: control.Back}); r.Leave != 1 {
		t.Errorf("Back asked for %+v", r)
	}
	screen.Close()
	if cause == nil {
		t.Error("Close did not wait for the work to stop")
	}
}
