package solo

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// Replays is the folder of replays, as the choice of a rival uses it.
type Replays interface {
	ScanReplays()
	Listing() *store.Listing
	ForgetListing()
}

// rivalPicker lists the replays of one mode, newest first.
type rivalPicker struct {
	ui.Base
	env     *ui.Env
	replays Replays
	mode    seat.Mode
	title   i18n.Msg
	pick    func(*records.Summary) ui.Request
	// borrowed says that a screen below has the listing open, and still needs it afterwards.
	borrowed bool

	listing *store.Listing // nil until it has been read
	games   []*records.Summary
	list    ui.List
}

// NewRivalPicker returns a list of a mode's replays. It closes when one is picked, and then does what pick asks.
func NewRivalPicker(
	env *ui.Env, replays Replays, mode seat.Mode, title i18n.Msg, pick func(*records.Summary) ui.Request,
) ui.Screen {
	p := &rivalPicker{env: env, replays: replays, mode: mode, title: title, pick: pick}
	p.borrowed = replays.Listing() != nil
	replays.ScanReplays()
	return p
}

func (p *rivalPicker) Name() string { return "rivals" }

func (p *rivalPicker) Close() {
	if !p.borrowed {
		p.replays.ForgetListing()
	}
}

// Update follows the store's listing as it grows.
func (p *rivalPicker) Update(int) ui.Request {
	listing := p.replays.Listing()
	if listing == nil || listing == p.listing {
		return ui.Stay()
	}
	p.listing, p.games = listing, nil
	for i := range listing.Games {
		if game := &listing.Games[i]; game.Mode == p.mode {
			p.games = append(p.games, game)
		}
	}
	slices.SortStableFunc(p.games, func(a, b *records.Summary) int { return b.Started.Compare(a.Started) })
	p.list.Focus = ui.Clamp(p.list.Focus, 0, max(len(p.games)-1, 0))
	return ui.Stay()
}

func (p *rivalPicker) Handle(in control.Input) ui.Request {
	if p.list.Move(p.env, in, len(p.games)) {
		return ui.PopThen(p.pick(p.games[p.list.Focus]))
	}
	return ui.Stay()
}

func (p *rivalPicker) whenEmpty() i18n.Msg {
	if p.mode == seat.Versus {
		return "There is no match yet. Play one, or import one under Replays."
	}
	return "There is no replay of this mode yet."
}

func (p *rivalPicker) Draw(c *ui.Canvas) {
	const pitch, gameColumn, resultColumn = 34, 1, 2
	room := c.Card(c.Page(c.Tr(p.title)), "")
	if len(p.games) == 0 {
		if p.listing != nil && p.listing.Unread == 0 {
			c.Placeholder(room, c.Tr(p.whenEmpty()))
		}
		return
	}
	cols := ui.Columns{
		{Title: "DATE", Share: 0.25, Align: scene.AlignLeft},
		{Title: "GAME", Share: 0.47, Align: scene.AlignLeft},
		{Title: "RESULT", Share: 0.28, Align: scene.AlignRight},
	}
	cols.DrawHead(c, room.CutTop(ui.Label().LineHeight(), ui.SmallGap).Inset(ui.Gap, 0))
	p.list.Draw(c, room, pitch, len(p.games), true, func(i int, row ui.Box) {
		game := p.games[i]
		row = row.Inset(ui.Gap, 0)
		played := label.Played(c.Translator, game, "", label.NamesWithin(c, cols.Cell(row, gameColumn), ui.Small()))
		result, tone := label.HowItWent(c.Translator, game, "",
			label.NamesWithin(c, cols.Cell(row, resultColumn), ui.Body().Strong()))
		cols.DrawRow(c, row, resultColumn, tone, label.Date(game.Started), played, result)
	})
	p.list.Hints(c, "Select")
}
