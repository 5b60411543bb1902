package apptest

import "minofall/internal/online/protocol"

// tourChat starts and ends on the Room screen. show sends the room as it then is.
func (r *Rig) tourChat(see func(screen, state string), conn *ScriptedConn, room *protocol.Room, show func()) {
	before := room.Settings
	room.Settings.Rules, room.Settings.Own, room.Members[2].Older = "narrow", true, true
	show()
	const rules = "base = 'league'\nfield.width = 6\npieces.hold = false\nattack.clear = [0, 1, 2, 3, 5]"
	conn.Waiting = append(conn.Waiting, &protocol.OwnRules{RuleFile: rules},
		&protocol.Chat{Member: 2, Text: "one more after this, and then the bracket?"})
	r.Tap("T")
	r.Type("yes")
	see("room", "typing")
	r.Tap("Esc")
	r.Open("Say…")
	r.Open("Chat options")
	see("chat options", "")
	r.Tap("Esc Esc")
	r.Open("Read the rules")
	see("own rules", "")
	r.Tap("Esc")
	room.Settings, room.Members[2].Older = before, false
	show()
}
