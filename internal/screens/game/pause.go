package game

import (
	"slices"

	"minofall/internal/files/config"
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
	return p.game.Edit(p.game.run.header().RulesID, p.game.run.ownSeat().Game())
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

func (p *pauseScreen) Handle(in control.Input) ui.Request { return p.menu.Handle(p.env, in, p.items()) }

// pressRestart only moves the focus if the game has much to lose, in case the key was pressed by accident.
func (p *pauseScreen) pressRestart() ui.Request {
	if p.game.mustHoldRestart() {
		p.menu.Focus = restartRow
		return ui.Stay()
	}
	return p.game.restart()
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
	const width = 274
	view, items := p.game.run.driver.View, p.items()
	view.HideFigures = false
	view.DrawHidden(c, c.Body())

	head := ui.Title().LineHeight() + ui.Small().LineHeight() + ui.Gap
	card := c.Body().Centred(width, head+ui.RowHeight*float32(len(items))+2*ui.Padding)
	if well := view.Bounds(0); p.game.run.Session.Battle().Seats() > 1 || well.W < card.W || well.H < card.H {
		c.Clear() // the menu does not fit in the well, so it stands alone
	} else if p.game.run.Rival != nil {
		card = well.Centred(card.W, card.H) // the rival may have moved the well aside
	}
	c.Plate(card, ui.CardRadius)
	room := card.Inset(ui.Gap, ui.Padding)
	words := room.CutTop(head, 0)
	c.Line(&words, c.Tr("Paused"), ui.Title().Centred())
	c.Line(&words, p.subtitle(), ui.Small().Centred())
	p.menu.DrawRows(c, room, ui.RowHeight, ui.Large(), items)

	c.Shortcut("Settings", control.Alternate, p.openSettings)
	c.Shortcut("Main menu", control.First, ui.Home)
	c.KeyShortcut("Main menu", control.PadX, ui.Home)
	c.Shortcut("Quit", control.Leave, ui.Quit)
	c.ActionShortcut("", control.Pause, ui.Pop)
	c.ActionShortcut("", control.Restart, p.pressRestart)
	c.OnBack("Resume", ui.Pop)
}
