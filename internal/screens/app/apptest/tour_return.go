package apptest

import "minofall/internal/online/protocol"

// tourReturn goes from the title screen through a match that waits for each of its players in turn, and back.
func (r *Rig) tourReturn(see func(screen, state string)) {
	const lostAfter = protocol.MaxLag + 2*protocol.PingEvery
	room := r.NewRoom(1, League(5, false))
	room.Join()
	friend := room.Enter(protocol.Hello{Name: "Bo"}, 20)
	room.Peers[0].Leave()
	room.Play()
	room.stackUp()
	friend.Cut(lostAfter+1000, true)
	r.Wait(lostAfter)
	see("match", "waiting")
	r.Wait(protocol.Countdown + 2000)
	room.Sever()
	r.Wait(lostAfter)
	see("match", "away")
	r.Wait(protocol.LongWait)
	room.Restore()
	r.AwaitMatchResult()
	see("match result", "away")
	room.Crash()
	r.UntilScreen("rejoin")
	see("rejoin", "")
	r.Tap("Esc")
}
