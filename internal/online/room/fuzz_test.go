package room_test

import (
	"bytes"
	"testing"

	"minofall/core"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

// FuzzRoom has the host of a match send anything, a message for each line. An empty line lets time pass.
// The room may remove the others at its word, but must never send them what they cannot follow.
func FuzzRoom(f *testing.F) {
	create := roomtest.New(f, 1).Narrow(2)
	lines := func(messages ...protocol.Message) (script []byte) {
		for _, m := range messages {
			script = append(append(script, protocol.Encode(m)...), "\n\n"...)
		}
		return script
	}
	drops := bytes.Repeat([]byte{1, byte(core.HardDrop), 0, 0x10 + byte(core.HardDrop)}, 30)
	f.Add(lines(&protocol.Records{Match: 1, Bytes: drops},
		&protocol.Pong{Stamp: 1}, &protocol.Aim{Strategy: protocol.Chosen, Seat: 2}))
	f.Add(lines(&protocol.Records{Match: 1, Bytes: []byte{0, 0x25}}, &protocol.Ready{
		Ready: true, Handling: core.DefaultHandling(),
	}, &protocol.Leave{}))
	f.Add(lines(&protocol.Configure{Settings: protocol.DefaultSettings()},
		&protocol.AddBot{Strength: 1}, &protocol.Say{Phrase: 1}))
	f.Add(lines(&protocol.Sit{Member: 2, Seating: protocol.Seating{Watching: true, Team: 1, Rubble: 3}},
		&protocol.Remove{Member: 3, Ban: true}))
	bracket := protocol.Settings{Rules: "league", Seats: 4, Rounds: 1, Format: protocol.Bracket}
	f.Add(lines(&protocol.Configure{Settings: bracket},
		&protocol.Stop{Match: 1}, &protocol.StartTimer{Seconds: 1}, &protocol.Watch{Match: 1},
		&protocol.Meanwhile{Doing: protocol.Resting}, &protocol.NewNight{}))
	f.Fuzz(func(t *testing.T, script []byte) {
		n := roomtest.New(t, 1)
		p := n.Gather(create, 0, 0, 0)
		n.Start(p...)
		p[0].Stall(protocol.MaxMatch) // the script speaks for it
		n.Wait(protocol.Countdown + 100)
		for line := range bytes.SplitSeq(script[:min(len(script), 2000)], []byte("\n")) {
			if len(line) > 0 {
				p[0].SendBytes(line)
			} else {
				n.Wait(50)
			}
		}
		n.Wait(200)
		for _, other := range p[1:] {
			if why := reason(other); why != "" && why != protocol.Removed && why != protocol.Banned {
				t.Errorf("another player was dropped: %s", why)
			}
			other.Match.Abandon()
			other.Replay()
		}
		n.Room.Close()
	})
}
