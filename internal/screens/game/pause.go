package game

import (
	"slices"

	"minofall/internal/files/config"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// pauseScreen hides a game's pieces, so that a pause gives no time to think.
type pauseScreen struct {
	ui.Base
	env       *ui.Env
	game      *playScreen
	menu      ui.Menu
	unplugged bool // the pause began because a pad was unplugged
}

func (p *pauseScreen) Name() string { return "pause" }

func (p *pauseScreen) items() []ui.Item {
	items := []ui.Item{
		{Label: p.env.Tr("Resume"), Choose: ui.Pop},
		{Label: p.env.Tr("Restart"), Choose: p.game.restart},
		{Label: p.env.Tr("End game"), Choose: p.endGame},
		{Label: p.env.Tr("Settings"), Choose: p.openSettings},
		{Label: p.env.Tr("Main menu"), Choose: ui.Home}, // where Continue takes the game up again
		{Label: p.env.Tr("Quit"), Choose: ui.Quit},
	}
	if p.game.offersHints() { // in any other game, the editor would show what the pause hides
		items = slices.Insert(items, editRow, ui.Item{Label: p.env.Tr("Edit this position"), Choose: p.edit})
	}
	return items
}

func (p *pauseScreen) edit() ui.Request {
	header := p.game.run.header()
	return p.game.Edit(header.RulesID, p.game.run.Session.Battle().Seat(header.OwnSeat()).Game())
}

// The places of Restart and of the editor among the items.
const restartRow, editRow = 1, 4

func (p *pauseScreen) openSettings() ui.Request {
	header := p.game.run.header()
	return p.game.Settings(config.RuleSet{ID: header.RulesID, Rules: header.Rules})
}

func (p *pauseScreen) endGame() ui.Request {
	p.game.run.Session.Stop()
	p.game.run.react()
	return p.game.showResults()
}

// homeAction is what leaves for the main menu: the Home key, or a pad's one spare button.
func homeAction(d control.Device) control.MenuAction {
	if d.Kind == control.Pad {
		return control.Remove
	}
	return control.First
}

func (p *pauseScreen) Handle(in control.Input) ui.Request {
	switch {
	case in.Is(control.Alternate):
		return p.openSettings()
	case in.Is(homeAction(in.Device)):
		return ui.Home()
	case in.Is(control.Leave):
		return ui.Quit()
	case in.DoesInMenu(control.Pause):
		return ui.Pop()
	case in.DoesInMenu(control.Restart):
		if !p.game.mustHoldRestart() {
			return p.game.restart()
		}
		p.menu.Focus = restartRow // a brushed key ends nothing here either
	}
	return p.menu.HandleOrBack(p.env, in, p.items())
}

func (p *pauseScreen) subtitle() string {
	t, header := p.env.Translator, p.game.run.header()
	switch b := p.game.run.Session.Battle(); {
	case p.unplugged:
		return t.Tr("A pad was unplugged")
	case b.Seats() > 2:
		return label.Goal(t, header.Mode, header.Goal)
	case b.Seats() == 2:
		return label.Join(label.Wins(t, b.Wins(0), b.Wins(1)), label.Goal(t, header.Mode, header.Goal))
	default:
		return label.Game(t, header.Mode, header.RulesID)
	}
}

func (p *pauseScreen) Draw(c *ui.Canvas) {
	run, items := p.game.run, p.items()
	const width, pitch = 250, 50
	card := c.Body().Centred(width+24, 124+pitch*float32(len(items)))
	run.view.HideFigures = false
	run.view.DrawHidden(c, c.Body())
	if well := run.view.Bounds(0); run.Session.Battle().Seats() > 1 || well.W < card.W || well.H < card.H {
		c.Clear() // the menu does not fit in the well, so it stands alone
	}
	c.Plate(card, 14)
	c.Text(card.Row(20, 44).Inset(12, 0), c.Tr("Paused"), ui.Style{Size: 34, Align: scene.AlignCentre, Bold: true})
	c.Text(card.Row(64, 24).Inset(12, 0), p.subtitle(), ui.Style{Size: 15, Tone: scene.Muted, Align: scene.AlignCentre})
	p.menu.DrawSized(c, card.Row(108, card.H-120).Inset(12, 0), pitch, 22, items)

	p.menu.DrawHints(c, items)
	c.Hint("Resume", control.Back)
	c.Hint("Settings", control.Alternate)
	c.Hint("Main menu", homeAction(c.Devices.Last))
	c.Hint("Quit", control.Leave)
}
