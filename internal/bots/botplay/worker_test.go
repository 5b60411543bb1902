package botplay

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"minofall/internal/bots/bot"
)

// crashing is an engine that panics when it is let go.
type crashing struct {
	thinking atomic.Int32
	letGo    chan struct{}
}

func (*crashing) Close() error { return nil }

func (c *crashing) Think(context.Context, bot.State, time.Duration) ([]bot.Move, error) {
	c.thinking.Add(1)
	<-c.letGo
	panic("a fault")
}

func TestBotsThinkInTurnAndAPanicIsOneBotsError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		engine, thinkers := &crashing{letGo: make(chan struct{})}, make(chan struct{}, 1)
		var workers [3]*worker
		for i := range workers {
			workers[i] = &NewController(engine, Pace{}, ThinkAmong(thinkers)).(*controller).worker
			workers[i].ask(bot.State{})
			synctest.Wait()
		}
		<-workers[2].stop() // it need not wait for its turn
		for i, w := range workers[:2] {
			synctest.Wait()
			if started := int(engine.thinking.Load()); started != i+1 {
				t.Errorf("%d have started to think, want %d", started, i+1)
			}
			engine.letGo <- struct{}{}
			if got, _ := w.collect(true); got.err == nil || !strings.Contains(got.err.Error(), "a fault") {
				t.Errorf("the error is %v", got.err)
			}
		}
	})
}
