package label

import (
	"strconv"

	"minofall/internal/base/i18n"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// Player names whoever plays a seat.
func Player(t *i18n.Translator, p seat.Player, seat int) string {
	switch {
	case p.Name != "":
		return ui.Printable(p.ShortName())
	case p.IsBot():
		return t.Trf("Computer {{.}}", p.Strength)
	default:
		return t.Trf("Player {{.}}", seat+1)
	}
}

// Among names one of several players. Computer players of one strength each get a letter, in the order of their seats.
func Among(t *i18n.Translator, players []seat.Player, seat int) string {
	name, alike, before := Player(t, players[seat], seat), 0, 0
	for i, p := range players {
		if p.IsBot() && p.Name == "" && p.Strength == players[seat].Strength {
			alike++
			if i < seat {
				before++
			}
		}
	}
	if alike < 2 || players[seat].Name != "" {
		return name
	}
	return name + string(rune('A'+before))
}

// Times writes a scaled attack, such as ×1.5 for 150 percent.
func Times(percent int) string { return "×" + strconv.FormatFloat(float64(percent)/100, 'f', -1, 64) }

// Device names a device.
func Device(t *i18n.Translator, d control.Device) string {
	switch {
	case d.Kind == control.LeftKeys:
		return t.Tr("Keyboard, left")
	case d.Kind == control.RightKeys:
		return t.Tr("Keyboard, right")
	case d.Kind != control.Pad:
		return t.Tr("Keyboard")
	case d.Model == "":
		return t.Tr("Any pad")
	default:
		return ui.Printable(d.Name)
	}
}

// Action names an action.
func Action(t *i18n.Translator, a control.Action) string {
	return t.Tr([...]i18n.Msg{
		control.MoveLeft: "Move left", control.MoveRight: "Move right",
		control.SoftDrop: "Soft drop", control.HardDrop: "Hard drop",
		control.TurnCW: "Turn right", control.TurnCCW: "Turn left", control.TurnHalf: "Half turn", control.Hold: "Hold",
		control.Pause: "Pause", control.Restart: "Restart",
		control.Undo: "Undo", control.Redo: "Redo", control.Hint: "Hint",
		control.Strategy: "Target strategy", control.PreviousTarget: "Previous target",
		control.NextTarget: "Next target",
	}[a])
}
