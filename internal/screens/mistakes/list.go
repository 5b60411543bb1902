package mistakes

import (
	"math"
	"slices"
	"time"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/grade"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// listScreen lists the mistakes, or says where they come from.
type listScreen struct {
	ui.Base
	env  *ui.Env
	deps Deps

	shown        *store.Mistakes
	listedAt     time.Time
	mistakes     []mistake
	due, retired int
	list         ui.List
	panel        ui.Panel // of an empty list
}

func (s *listScreen) Name() string { return "mistakes" }

// Resume goes back to the top, where the next to try is.
func (s *listScreen) Resume() { s.list, s.shown = ui.List{}, nil }

// staleIn returns how long the list stays true: for a minute, or until the next mistake is due.
func (s *listScreen) staleIn(now time.Time) time.Duration {
	left := time.Minute - now.Sub(s.listedAt).Abs()
	if s.due < len(s.mistakes) {
		left = min(left, s.mistakes[s.due].Due.Sub(now))
	}
	return left
}

// Update follows the store and the clock.
func (s *listScreen) Update(int) ui.Request {
	all, now := s.deps.Store.Mistakes(), s.deps.Clock()
	if all != nil && (all != s.shown || s.staleIn(now) <= 0) {
		s.shown, s.listedAt = all, now
		s.mistakes, s.due, s.retired = listMistakes(all, now)
		s.list.Focus = ui.Clamp(s.list.Focus, 0, max(len(s.mistakes)-1, 0))
	}
	return ui.Stay()
}

func (s *listScreen) Handle(in control.Input) ui.Request {
	switch {
	case s.shown == nil:
	case len(s.mistakes) == 0:
		return s.panel.Handle(s.env, in)
	case s.list.Move(s.env, in, len(s.mistakes)):
		return s.try()
	}
	return ui.Stay()
}

// try plays the focused mistake, and then the others that are due, or if none is the rest of the list.
func (s *listScreen) try() ui.Request {
	at := s.list.Focus
	queue := slices.Concat(s.mistakes[at:max(s.due, at+1)], s.mistakes[:min(at, s.due)])
	if s.due == 0 {
		queue = slices.Clone(s.mistakes[at:])
	}
	return ui.Push(newSeries(s.env, s.deps, queue))
}

func (s *listScreen) askToRetire() ui.Request {
	if len(s.mistakes) == 0 { // since the last frame
		return ui.Stay()
	}
	m, tr := s.mistakes[s.list.Focus], s.env.Translator
	return ui.Confirm(s.env, ui.Question{
		Title: s.env.Tr("Retire this mistake?"), Verb: s.env.Tr("Retire"), Warning: s.env.Tr("It will not come back."),
		Detail: label.Join(label.Mode(tr, m.game.Mode), pieceWords(tr, m.Piece), label.Date(m.game.Started)),
		Do:     func() { s.deps.Store.RetireMistake(m.game.GameID, m.Piece) },
	})
}

func pieceWords(tr *i18n.Translator, piece int) string {
	return tr.Trf("Piece {{.}}", scene.Count(piece))
}

func (s *listScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Your mistakes"))
	switch {
	case s.shown == nil:
	case len(s.mistakes) == 0:
		s.drawEmpty(c, page)
	default:
		s.drawCounts(c, &page)
		s.drawList(c, page)
	}
}

func (s *listScreen) drawCounts(c *ui.Canvas, page *ui.Box) {
	row := page.CutTop(ui.Label().LineHeight()+ui.Heading().LineHeight()+2*ui.Gap, ui.Gap)
	stats := [...]ui.Stat{
		{Label: "TO TRY", Number: scene.Count(s.due)},
		{Label: "LATER", Number: scene.Count(len(s.mistakes) - s.due)},
		{Label: "RETIRED", Number: scene.Count(s.retired)},
	}
	for i, stat := range stats {
		c.Stat(c.Card(row.Share(i, len(stats), ui.Gap), ""), stat.Label, stat.Number, scene.AlignCentre)
	}
}

func (s *listScreen) drawList(c *ui.Canvas, page ui.Box) {
	const rowHeight = 36
	rule := c.Tr("A miss comes back in ten minutes. One that you solve comes back a day later, and then retires.")
	c.Footnote(&page, rule, ui.Small().Centred())

	cols := ui.Columns{
		{Title: "GAME", Share: 0.17, Align: scene.AlignLeft},
		{Title: "DATE", Share: 0.28, Align: scene.AlignLeft},
		{Title: "MOVE", Share: 0.33, Align: scene.AlignLeft},
		{Title: "COMES BACK", Share: 0.22, Align: scene.AlignRight},
	}
	head := page.CutTop(ui.Label().LineHeight(), ui.SmallGap)
	head.CutRight(rowHeight, 0)
	cols.DrawHead(c, head)
	s.list.Draw(c, page, rowHeight, len(s.mistakes), true, func(i int, row ui.Box) {
		m, retire := &s.mistakes[i], row.CutRight(rowHeight, 0)
		if c.Devices.Pointing && i == s.list.Focus {
			c.MouseButton(retire, "✗", control.Remove)
		}
		move := pieceWords(c.Translator, m.Piece)
		if m.Grade.IsMistake() {
			move = label.Join(move, c.Tr(grade.StyleOf(m.Grade).Name))
		}
		when, tone := comesBack(c.Translator, &m.Mistake, s.listedAt)
		cols.DrawRow(c, row, 3, tone, label.Mode(c.Translator, m.game.Mode), label.Date(m.game.Started), move, when)
	})
	if s.due < len(s.mistakes) {
		c.WakeIn(max(int(s.staleIn(s.deps.Clock()).Milliseconds()), 1))
	}
	s.list.Hints(c, "Try")
	c.Shortcut("Retire", control.Remove, s.askToRetire)
}

func comesBack(tr *i18n.Translator, m *store.Mistake, now time.Time) (string, scene.Tone) {
	switch wait := m.Due.Sub(now); {
	case m.IsDue(now):
		return tr.Tr("Now"), scene.Accent
	case wait < time.Hour:
		return tr.Trf("In {{.}} min", int(math.Ceil(wait.Minutes()))), scene.Muted
	default:
		return tr.Trf("In {{.}} h", int(math.Round(wait.Hours()))), scene.Muted
	}
}

// drawEmpty shows the way from a game to a puzzle.
func (s *listScreen) drawEmpty(c *ui.Canvas, page ui.Box) {
	const pictureHeight, wordsHeight, buttonWidth = 240, 84, 360
	lead := c.Tr("Nothing is here yet. Your mistakes come from the games that you review.")
	if s.retired > 0 {
		lead = c.Tr("Every mistake has retired. Review another game to find more.")
	}
	c.Paragraph(&page, lead, ui.Large().Centred())
	page.CutTop(ui.Padding, 0)
	steps := page.CutTop(pictureHeight+wordsHeight, ui.Gap)
	for i, step := range [...]struct {
		title, words i18n.Msg
		backdrop     scene.Backdrop
		piece        core.Kind
	}{
		{"Play", "Any mode will do, under any rules.", scene.Dusk, core.I},
		{"Review", "Choose it on the results, or in a replay.", scene.Aurora, core.T},
		{"Practise", "The three worst moves come back here.", scene.Volcano, core.Z},
	} {
		b := steps.Share(i, 3, ui.Gap)
		c.TilePicture(b.CutTop(pictureHeight, ui.SmallGap), ui.Tile{
			Title: c.Tr(step.title), Detail: c.Trf("Step {{.}}", i+1),
			Backdrop: step.backdrop, Piece: playfield.Emblem(step.piece),
		})
		c.Paragraph(&b, c.Tr(step.words), ui.Body().Centred())
	}
	choose := ui.Button{Label: c.Tr("Choose a replay to review"), Do: s.deps.Replays, Tone: scene.Accent}
	s.panel.Begin()
	s.panel.Row(c, page.CutTop(ui.RowHeight, 0).Within(buttonWidth, ui.RowHeight), choose)
	s.panel.End(c)
}
