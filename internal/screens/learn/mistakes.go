package learn

import (
	"cmp"
	"math"
	"slices"
	"time"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// MistakeStore keeps the player's mistakes, and when each comes back.
type MistakeStore interface {
	// Mistakes returns nil while they are being read.
	Mistakes() *store.Mistakes
	TriedMistake(id store.GameID, piece int, solved bool, now time.Time)
	RetireMistake(id store.GameID, piece int)
}

// mistake is one of the player's mistakes, with its game.
type mistake struct {
	store.Mistake
	game *store.MistakenGame
}

// listMistakes puts those that are due first: the missed ones, and then the latest game's. The rest
// follow as they will come back. Retired ones are only counted.
func listMistakes(all *store.Mistakes, now time.Time) (list []mistake, due, retired int) {
	for i := len(all.Games) - 1; i >= 0; i-- {
		for _, m := range all.Games[i].Mistakes {
			if m.Retired() {
				retired++
				continue
			}
			if list = append(list, mistake{m, &all.Games[i]}); m.IsDue(now) {
				due++
			}
		}
	}
	turn := func(m *mistake) int64 {
		switch {
		case !m.IsDue(now):
			return m.Due.Unix()
		case m.Solved == 0 && !m.Due.IsZero():
			return 0
		default:
			return 1
		}
	}
	slices.SortStableFunc(list, func(a, b mistake) int { return cmp.Compare(turn(&a), turn(&b)) })
	return list, due, retired
}

func mistakesEntry(env *ui.Env, deps Deps) entry {
	e := entry{
		title: "Your mistakes", about: "The worst moves of the games that you review, back as puzzles until you solve them.",
		backdrop: scene.Volcano, piece: core.Z,
		open: func() ui.Request { return ui.Push(&mistakesScreen{env: env, deps: deps}) },
	}
	if all := deps.Mistakes.Mistakes(); all != nil {
		switch _, due, _ := listMistakes(all, deps.Clock()); {
		case len(all.Games) == 0:
			e.progress = env.Tr("From your reviews")
		case due == 0:
			e.progress = env.Tr("All caught up")
		default:
			e.progress = env.Trf("{{.}} to try", scene.Count(due))
		}
	}
	return e
}

// mistakesScreen lists the mistakes, or says where they come from.
type mistakesScreen struct {
	ui.Base
	env  *ui.Env
	deps Deps

	shown        *store.Mistakes
	listedAt     time.Time
	mistakes     []mistake
	due, retired int
	list         ui.List
	menu         ui.Menu // of an empty list
}

func (s *mistakesScreen) Name() string { return "mistakes" }

// Resume goes back to the top, where the next to try is.
func (s *mistakesScreen) Resume() { s.list, s.shown = ui.List{}, nil }

// staleIn returns how long the list stays true: for a minute, or until the next mistake is due.
func (s *mistakesScreen) staleIn(now time.Time) time.Duration {
	left := time.Minute - now.Sub(s.listedAt).Abs()
	if s.due < len(s.mistakes) {
		left = min(left, s.mistakes[s.due].Due.Sub(now))
	}
	return left
}

// refresh follows the store and the clock.
func (s *mistakesScreen) refresh() {
	all, now := s.deps.Mistakes.Mistakes(), s.deps.Clock()
	if all != nil && (all != s.shown || s.staleIn(now) <= 0) {
		s.shown, s.listedAt = all, now
		s.mistakes, s.due, s.retired = listMistakes(all, now)
		s.list.Focus = ui.Clamp(s.list.Focus, 0, max(len(s.mistakes)-1, 0))
	}
}

func (s *mistakesScreen) emptyItems() []ui.Item {
	return []ui.Item{{Label: s.env.Tr("Choose a replay to review"), Choose: s.deps.Replays}}
}

func (s *mistakesScreen) Handle(in control.Input) ui.Request {
	switch s.refresh(); {
	case in.IsBack():
		return ui.Back(s.env)
	case s.shown == nil:
	case len(s.mistakes) == 0:
		return s.menu.Handle(s.env, in, s.emptyItems())
	case in.Is(control.Remove):
		return s.askToRetire(s.mistakes[s.list.Focus])
	case s.list.Move(s.env, in, len(s.mistakes)):
		// The chosen one is followed by the others that are due, or if none is by the rest of the list.
		at := s.list.Focus
		queue := slices.Concat(s.mistakes[at:max(s.due, at+1)], s.mistakes[:min(at, s.due)])
		if s.due == 0 {
			queue = slices.Clone(s.mistakes[at:])
		}
		return ui.Push(newMistakePuzzle(s.env, s.deps, queue))
	}
	return ui.Stay()
}

func (s *mistakesScreen) askToRetire(m mistake) ui.Request {
	return ui.Confirm(s.env, ui.Question{
		Title: s.env.Tr("Retire this mistake?"), Verb: s.env.Tr("Retire"), Warning: s.env.Tr("It will not come back."),
		Detail: label.Join(label.Mode(s.env.Translator, m.game.Mode), pieceWords(s.env.Translator, m.Piece), label.Date(m.game.Started)),
		Do:     func() { s.deps.Mistakes.RetireMistake(m.game.GameID, m.Piece) },
	})
}

func pieceWords(tr *i18n.Translator, piece int) string {
	return tr.Trf("Piece {{.}}", scene.Count(piece))
}

func (s *mistakesScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Your mistakes"))
	switch s.refresh(); {
	case s.shown == nil:
	case len(s.mistakes) == 0:
		s.drawEmpty(c, page)
	default:
		s.drawList(c, page)
	}
	c.Hint("Back", control.Back)
}

func (s *mistakesScreen) drawList(c *ui.Canvas, page ui.Box) {
	figures := page.Row(0, 78)
	for i, stat := range [...]ui.Stat{
		{Label: "TO TRY", Number: scene.Count(s.due)}, {Label: "LATER", Number: scene.Count(len(s.mistakes) - s.due)}, {Label: "RETIRED", Number: scene.Count(s.retired)},
	} {
		b := figures.Share(i, 3, 12)
		c.Plate(b, 12)
		c.Stat(b.Inset(12, 12), stat.Label, stat.Number, scene.AlignCentre)
	}
	cols := ui.Columns{
		{Title: "GAME", Share: 0.17, Align: scene.AlignLeft},
		{Title: "DATE", Share: 0.28, Align: scene.AlignLeft},
		{Title: "MOVE", Share: 0.33, Align: scene.AlignLeft},
		{Title: "COMES BACK", Share: 0.22, Align: scene.AlignRight},
	}
	rows := page.Row(118, page.H-164)
	cols.DrawHead(c, rows.Row(-26, 24).Column(0, rows.W-24))
	s.list.Draw(c, rows, 36, len(s.mistakes), true, func(i int, b ui.Box) {
		m := &s.mistakes[i]
		if c.Devices.Pointing && i == s.list.Focus {
			c.MouseButton(b.Column(b.W-34, 30).Inset(0, 3), "✗", control.Remove)
		}
		move := pieceWords(c.Translator, m.Piece)
		if m.Grade.IsMistake() {
			move = label.Join(move, c.Tr(hud.StyleOf(m.Grade).Name))
		}
		when, tone := comesBack(c.Translator, &m.Mistake, s.listedAt)
		cols.DrawRow(c, b.Column(0, b.W-24), 3, tone, label.Mode(c.Translator, m.game.Mode), label.Date(m.game.Started),
			move, when)
	})
	c.Text(page.Row(page.H-42, 42), c.Tr("A miss comes back in ten minutes. One that you solve comes back a day later, and then retires."),
		ui.Style{Size: 16, Tone: scene.Muted, Align: scene.AlignCentre, Wrap: true})
	if s.due < len(s.mistakes) {
		c.WakeIn(max(int(s.staleIn(s.deps.Clock()).Milliseconds()), 1))
	}
	c.Hint("Try", control.Confirm)
	c.Hint("Retire", control.Remove)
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
func (s *mistakesScreen) drawEmpty(c *ui.Canvas, page ui.Box) {
	const gap = 16
	lead := c.Tr("Nothing is here yet. Your mistakes come from the games that you review.")
	if s.retired > 0 {
		lead = c.Tr("Every mistake has retired. Review another game to find more.")
	}
	c.Text(page.Row(0, 60), lead, ui.Style{Size: 21, Align: scene.AlignCentre, Wrap: true})
	steps := page.Row(76, min(page.H-160, 330))
	for i, step := range [...]struct {
		title, words i18n.Msg
		backdrop     scene.Backdrop
		piece        core.Kind
	}{
		{"Play", "Any mode will do, under any rules.", scene.Dusk, core.I},
		{"Review", "Choose it on the results, or in a replay.", scene.Aurora, core.T},
		{"Practise", "The three worst moves come back here.", scene.Volcano, core.Z},
	} {
		b := steps.Share(i, 3, gap)
		c.Tile(b.Row(0, b.H-90), ui.Tile{Title: c.Tr(step.title), Detail: c.Trf("Step {{.}}", i+1), Backdrop: step.backdrop, Piece: hud.Emblem(step.piece)})
		c.Text(b.Row(b.H-82, 76).Inset(6, 0), c.Tr(step.words), ui.Style{Size: 17, Align: scene.AlignCentre, Wrap: true})
	}
	s.menu.DrawAcross(c, page.Row(steps.H+90, 52).Centred(360, 52), 20, s.emptyItems())
	c.Hint("Select", control.Confirm)
}
