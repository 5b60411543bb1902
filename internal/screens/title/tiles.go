package title

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// tiles returns the entries that have pictures.
func (t *titleScreen) tiles(small bool) []ui.Tile {
	tile := func(title i18n.Msg, detail string, b scene.Backdrop, piece core.Kind, open func() ui.Request) ui.Tile {
		return ui.Tile{Title: t.env.Tr(title), Detail: detail, Backdrop: b, Piece: playfield.Emblem(piece), Do: open}
	}
	aboutLearn := t.course.Summary
	if small {
		aboutLearn = t.course.Brief
	}
	return []ui.Tile{
		tile("Solo", t.aboutSolo(), scene.Dusk, core.I, t.Modes),
		tile("Learn", aboutLearn, scene.Forest, core.T, t.Learn),
		tile("Versus", t.aboutVersus(), scene.Volcano, core.Z, t.Versus),
		tile("Online", t.env.Tr("Host or join a room"), scene.Aurora, core.J, t.Online),
	}
}

// aboutSolo gives the best result in the mode and rules that Play starts, on the leaderboard that is played most.
func (t *titleScreen) aboutSolo() string {
	var most *records.Table
	if r := t.Records(); r != nil {
		for _, table := range r.Tables {
			chosen := table.Mode == t.Choice.Mode && table.Rules == t.Choice.RulesPlayed()
			if chosen && len(table.Best) > 0 && (most == nil || table.Games >= most.Games) {
				most = table
			}
		}
	}
	if most == nil {
		return t.env.Trf("{{.}} modes", scene.Count(len(seat.SoloModes())))
	}
	return t.env.Trf("{{.Mode}} best {{.Result}}", i18n.Args{
		"Mode": label.Mode(t.env.Translator, most.Mode), "Result": label.Result(most.Mode, most.Best[0].Result()),
	})
}

func (t *titleScreen) aboutVersus() string {
	beaten := 0
	if r := t.Records(); r != nil {
		for strength, tally := range r.Computer {
			if tally.Wins > 0 {
				beaten = max(beaten, strength)
			}
		}
	}
	if beaten == 0 {
		return t.env.Tr("Computer or a friend")
	}
	return t.env.Trf("Beaten strength {{.}}", scene.Count(beaten))
}
