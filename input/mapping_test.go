package input

import (
	"testing"

	"minofall/internal/dev/padtest"
	"minofall/internal/scene/control"
)

func TestAJoystickWithNoMappingIsAnnounced(t *testing.T) {
	r := newRig(t)
	padtest.PlugJoystick(t)
	if in := r.one(); in.Kind != control.PadUnmapped || in.Device.Name == "" || len(in.Device.Model) != 32 {
		t.Errorf("got %+v, want an unmapped pad with its name and GUID", in)
	}
}

func TestAStillMenuSleepsWhereSDLWouldPoll(t *testing.T) {
	for name, arrange := range map[string]func(*rig){
		"an old SDL":           func(r *rig) { r.waitsByPolling = true },
		"an unmapped joystick": func(r *rig) { padtest.PlugJoystick(r.t) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			arrange(r)
			r.poll()
			wakes := 0
			r.sleep = func(ms uint32) { r.clock, wakes = r.clock+int64(ms), wakes+1 }
			r.Poll(1000)
			if wakes == 0 || wakes > 100 {
				t.Errorf("%d wakes in a second", wakes)
			}
		})
	}
}
