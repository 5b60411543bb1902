package game

import "minofall/internal/view/ui"

// faultWatch notices new finesse faults.
type faultWatch struct {
	count int
	// restart says that there has been a fault, and that the player wants a new game after each.
	restart bool
}

// watchFaults notes a fault that is to restart the game. One that was taken over is not
// restarted, since the piece can be taken back.
func (r *Run) watchFaults() {
	before, header := r.faults.count, r.header()
	r.faults.count = r.Session.Battle().Seat(0).Stats().Faults
	if r.faults.count <= before || !header.Mode.Spec().FaultOptions {
		return
	}
	r.faults.restart = r.OnFault.Restart && !header.TakenOver
}

// restartAfterFault keeps nothing of the game. Such tries come by the dozen, and would bury the replays.
func (s *playScreen) restartAfterFault() ui.Request {
	s.run.Autosave.Discard()
	s.run.filed, s.run.faults.restart = true, false
	s.env.Notices.Inform(s.env.Tr("Restarted after a finesse fault"))
	return s.restart()
}
