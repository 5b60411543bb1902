// Package friends is the screens of the people that the player has met online: their list, and a page for each.
package friends

import (
	"strconv"

	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/game/friends"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// Deps is what the screens need.
type Deps struct {
	Store *store.Store
	// Self is the player's own key.
	Self string
	// Watch, Review and Figures open a replay by its file's name.
	Watch, Review, Figures func(name string) ui.Request
}

// view is the store's circle as the player sees it.
type view struct {
	Deps
	env *ui.Env
	// circle is nil while it is being read.
	circle *friends.Circle
	people []*friends.Person
	// bearers counts the people who have each name.
	bearers map[string]int
}

// refresh follows the store.
func (v *view) refresh() {
	if circle := v.Store.Friends(); circle != v.circle {
		v.circle, v.people, v.bearers = circle, circle.People(), map[string]int{}
		for _, p := range v.people {
			v.bearers[p.Name]++
		}
	}
}

// nameOf fits a name in a width. The start of their key tells apart two people who have the same one.
func (v *view) nameOf(c *ui.Canvas, p *friends.Person, style ui.Style, width float32) string {
	const tagLength = 4
	if p.Key == v.Self {
		return c.Tr("You")
	}
	tag := ""
	if v.bearers[p.Name] > 1 {
		tag = " #" + ui.Printable(p.Key[:min(len(p.Key), tagLength)])
	}
	return c.Shorten(ui.Printable(p.Name), style, width-c.Width(tag, style)) + tag
}

// offerToForget adds the way to forget anyone but the player. It uses up the right of a page's head.
func (v *view) offerToForget(c *ui.Canvas, head *ui.Box, p *friends.Person) {
	if p.Key == v.Self {
		return
	}
	c.InlineButton(head, scene.AlignRight, c.Tr("Forget"), control.Remove)
	c.Shortcut("Forget", control.Remove, func() ui.Request {
		return ui.Confirm(v.env, ui.Question{
			Title: v.env.Tr("Forget this person?"), Warning: ui.Printable(p.Name), Verb: v.env.Tr("Forget"),
			Detail: v.env.Tr("Their results leave everyone's rating. The replays stay. " +
				"If you meet again, they start afresh."),
			Do: func() { v.Store.ForgetFriend(p) },
		})
	})
}

func ratingWords(p *friends.Person) string {
	if rating, rated := p.Rating(); rated {
		return label.Rating(rating, p.Provisional())
	}
	return "–"
}

// listScreen ranks the people by rating, with how the player stands against each.
type listScreen struct {
	ui.Base
	view
	list ui.List
}

// New returns the Friends screen.
func New(env *ui.Env, deps Deps) ui.Screen { return &listScreen{view: view{Deps: deps, env: env}} }

func (s *listScreen) Name() string { return "friends" }

func (s *listScreen) Update(int) ui.Request {
	s.refresh()
	return ui.Stay()
}

func (s *listScreen) Handle(in control.Input) ui.Request {
	if s.list.Move(s.env, in, len(s.people)) {
		return ui.Push(&personScreen{view: s.view, person: s.people[s.list.Focus]})
	}
	return ui.Stay()
}

func (s *listScreen) askToRebuild() ui.Request {
	return ui.Confirm(s.env, ui.Question{
		Title: s.env.Tr("Rebuild the results among friends?"), Verb: s.env.Tr("Rebuild"), Do: s.Store.RebuildFriends,
		Detail: s.env.Tr("They are worked out again from the replays. " +
			"Games whose replay was deleted will no longer count."),
	})
}

func (s *listScreen) Draw(c *ui.Canvas) {
	page, head := c.PageWithHead()
	c.InlineButton(&head, scene.AlignRight, c.Tr("Rebuild"), control.Alternate)
	c.Text(head, c.Tr("Friends"), ui.Title())
	note := label.Sentences(c.Translator,
		c.Tr("Ratings come only from the matches that this computer played or watched."),
		c.Tr("A ? marks one that rests on little play."))
	c.Footnote(&page, note, ui.Small().Centred())
	switch room := c.Card(page, ""); {
	case s.circle == nil:
		c.Placeholder(room, c.Tr("Reading the replays…"))
	case len(s.people) == 0:
		c.Placeholder(room, c.Tr("The people that you play online will be here."))
	default:
		s.drawTable(c, room.Inset(-ui.SmallGap, 0))
		s.list.Hints(c, "Select")
	}
	c.Shortcut("Rebuild", control.Alternate, s.askToRebuild)
}

func (s *listScreen) drawTable(c *ui.Canvas, room ui.Box) {
	const who, rating, matches, rounds = 0, 1, 2, 3
	cols := ui.Columns{
		{Title: "NAME", Share: 0.43}, {Title: "RATING", Share: 0.17, Align: scene.AlignRight},
		{Title: "MATCHES", Share: 0.2, Align: scene.AlignRight}, {Title: "ROUNDS", Share: 0.2, Align: scene.AlignRight},
	}
	cols.DrawHead(c, room.CutTop(ui.Label().LineHeight(), ui.SmallGap))
	pitch := ui.Large().LineHeight() + ui.Small().LineHeight() + ui.Gap
	s.list.Draw(c, room, pitch, len(s.people), true, func(i int, row ui.Box) {
		p, cell := s.people[i], cols.Cell(row, who)
		c.Text(cell.CutLeft(c.Width(strconv.Itoa(len(s.people)), ui.Large()), ui.Gap),
			strconv.Itoa(i+1), ui.Large().In(scene.Muted))
		cell = cell.Within(cell.W, ui.Large().LineHeight()+ui.Small().LineHeight())
		c.Line(&cell, s.nameOf(c, p, ui.Large().Strong(), cell.W), ui.Large().Strong())
		c.Line(&cell, label.Date(p.LastMet()), ui.Small())
		c.Text(cols.Cell(row, rating), ratingWords(p), ui.Heading().Right())
		if p.Key != s.Self {
			own, other := s.circle.HeadToHead(s.Self, p.Key)
			drawScore(c, cols.Cell(row, matches), own.Matches, other.Matches, ui.Large().Strong().Right())
			drawScore(c, cols.Cell(row, rounds), own.Rounds, other.Rounds, ui.Body().Right())
		}
	})
}

// drawScore puts the player's figure first, and shows a lead in green.
func drawScore(c *ui.Canvas, b ui.Box, own, other int, style ui.Style) {
	if own > other {
		style = style.In(scene.Good)
	}
	c.Text(b, label.Wins(c.Translator, own, other), style)
}

func matchesWords(t *i18n.Translator, count int) string {
	words := i18n.Plural{One: "{{.}} match", Other: "{{.}} matches"}
	return t.Trnf(words, count, scene.Count(count))
}
