package tetrio

import (
	"encoding/json"
	"fmt"

	"minofall/core"
)

const framesPerSecond = 60

// The kinds of event that are simulated. The last two are messages from the server.
const (
	keyDown   = "keydown"
	keyUp     = "keyup"
	announced = "interaction"
	confirmed = "interaction_confirm"
)

// event is one entry of a stream.
type event struct {
	frame int
	kind  string

	key      string
	subframe float64 // how far into the frame the key came
	hoisted  bool    // the key was held through the countdown

	attack *message
}

func (e *event) isKey() bool { return e.kind == keyDown || e.kind == keyUp }

// button returns the event's key, or false for one that does not play, such as the chat's.
func (e *event) button() (core.Button, bool) {
	names := [...]string{
		core.Left: "moveLeft", core.Right: "moveRight", core.SoftDrop: "softDrop", core.HardDrop: "hardDrop",
		core.TurnCW: "rotateCW", core.TurnCCW: "rotateCCW", core.TurnHalf: "rotate180", core.Hold: "hold",
	}
	for b, name := range names {
		if name == e.key {
			return core.Button(b), true
		}
	}
	return 0, false
}

type eventJSON struct {
	Frame number
	Type  string
	Data  json.RawMessage
}

// message is one level of a message from the server. The innermost of an attack has the type "garbage".
type message struct {
	Type string
	Data *message
	// Amt is the rows. IID identifies the attack, or in files of 2022 the CID of the level above does.
	Amt, IID, CID number
	// AckIID is the latest of the receiver's own attacks that the sender had seen.
	AckIID number
	// Column is the hole, in files of version 15.
	Column number
}

func (s *stream) addEvent(raw *eventJSON) {
	e := event{frame: raw.Frame.whole()}
	switch raw.Type {
	case keyDown, keyUp:
		data := part[struct {
			Key      string
			Subframe number
			Hoisted  bool
		}](raw.Data)
		e.kind, e.key, e.subframe, e.hoisted = raw.Type, data.Key, data.Subframe.value, data.Hoisted
	case "ige":
		e.kind, e.attack = attackIn(part[*message](raw.Data))
	}
	const mostRows = 10_000
	switch {
	case s.err != nil:
	case e.frame < 0 || e.subframe < 0 || e.subframe > 1:
		s.err = fmt.Errorf("event %d is at no real time", len(s.events)+1)
	case e.attack != nil && (e.attack.Amt.value < 0 || e.attack.Amt.value > mostRows):
		s.err = fmt.Errorf("event %d is an attack of %v rows", len(s.events)+1, e.attack.Amt.value)
	}
	s.events = append(s.events, e)
}

// attackIn finds the attack that a message announces or confirms. The old layout has it one level deeper.
func attackIn(m *message) (kind string, attack *message) {
	for ; m != nil && m.Data != nil; m = m.Data {
		if (m.Type == announced || m.Type == confirmed) && m.Data.Type == "garbage" {
			if !m.Data.IID.set {
				m.Data.IID = m.CID
			}
			return m.Type, m.Data
		}
	}
	return "", nil
}
