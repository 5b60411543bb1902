package friends

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/game/friends"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// personScreen shows how the player stands against one person, the course of their rating, and their matches.
type personScreen struct {
	ui.Base
	view
	person *friends.Person
	list   ui.List
}

func (s *personScreen) Name() string { return "friend" }

// Update leaves once the person has been forgotten.
func (s *personScreen) Update(int) ui.Request {
	s.refresh()
	p := s.circle.Person(s.person.Key)
	if p == nil {
		return ui.Pop()
	}
	s.person = p
	return ui.Stay()
}

// match returns the match in a row. The latest is at the top.
func (s *personScreen) match(row int) *friends.Match {
	return s.person.Matches[max(len(s.person.Matches)-1-row, 0)]
}

func (s *personScreen) opening(route func(name string) ui.Request) func() ui.Request {
	return func() ui.Request {
		if name := store.ReplayOf(s.match(s.list.Focus)); name != "" {
			return route(name)
		}
		s.env.Notices.Inform(s.env.Tr("Replay deleted"))
		return ui.Stay()
	}
}

func (s *personScreen) Handle(in control.Input) ui.Request {
	if s.list.Move(s.env, in, len(s.person.Matches)) {
		return s.opening(s.Watch)()
	}
	return ui.Stay()
}

func (s *personScreen) Draw(c *ui.Canvas) {
	s.list.Hints(c, "Watch")
	c.Shortcut("Review", control.Review, s.opening(s.Review))
	c.Shortcut("Figures", control.Figures, s.opening(s.Figures))
	page, head := c.PageWithHead()
	s.offerToForget(c, &head, s.person)
	c.Text(head, s.nameOf(c, s.person, ui.Title(), head.W), ui.Title())

	var about ui.Box
	if c.Narrow() {
		about = page.CutTop(page.H*0.5, ui.Gap)
	} else {
		about = page.CutLeft(page.W*0.45, ui.Gap)
	}
	c.FittedCard(&about, "", func(room *ui.Box) { s.drawRecord(c, room) })
	s.drawCourse(c, c.Card(about, c.Tr("AFTER EACH MATCH")))
	s.drawMatches(c, c.Card(page, "").Inset(-ui.SmallGap, 0))
}

func (s *personScreen) drawRecord(c *ui.Canvas, room *ui.Box) {
	p, figure := s.person, ui.Heading().Centred()
	titles, row := room.CutTop(ui.Label().LineHeight(), 0), room.CutTop(figure.LineHeight(), ui.SmallGap)
	heads := []i18n.Msg{"RATING"}
	notes := []string{c.Trf("Last met {{.}}", label.Date(p.LastMet()))}
	if p.Key == s.Self {
		notes = []string{matchesWords(c.Translator, len(p.Matches))}
	} else {
		heads = append(heads, "MATCHES", "ROUNDS")
		own, other := s.circle.HeadToHead(s.Self, p.Key)
		drawScore(c, row.Share(1, len(heads), 0), own.Matches, other.Matches, figure)
		drawScore(c, row.Share(2, len(heads), 0), own.Rounds, other.Rounds, figure)
		if own.ByForfeit+other.ByForfeit > 0 {
			forfeits := label.Wins(c.Translator, own.ByForfeit, other.ByForfeit)
			notes = append(notes, c.Trf("Won by forfeit: {{.}}", forfeits))
		}
	}
	c.Text(row.Share(0, len(heads), 0), ratingWords(p), figure)
	for i, words := range heads {
		c.Text(titles.Share(i, len(heads), 0), c.Tr(words), ui.Label().Centred())
	}
	if len(p.EarlierNames) > 0 {
		notes = append(notes, c.Trf("Earlier names: {{.}}", ui.Printable(label.Join(p.EarlierNames...))))
	}
	for _, note := range notes {
		c.Line(room, c.Shorten(note, ui.Small(), room.W), ui.Small().Centred())
	}
}

// drawCourse plots the rating after each match. A chart counts from zero, so the values are measured from a floor.
func (s *personScreen) drawCourse(c *ui.Canvas, room ui.Box) {
	const round = 100
	course := s.person.Course
	if len(course) < 2 {
		c.Placeholder(room, c.Tr("Too little play to say"))
		return
	}
	byRating := func(a, b friends.Step) int { return a.After - b.After }
	floor := (slices.MinFunc(course, byRating).After - 1) / round * round
	line := ui.Series{Tone: scene.Accent, Axis: ui.Axis{
		Most: float32(slices.MaxFunc(course, byRating).After - floor), Step: round,
		Label: func(above float32) scene.Number { return ui.CountLabel(above + float32(floor)) },
	}}
	for _, step := range course {
		line.Values = append(line.Values, float32(step.After-floor))
	}
	matches := ui.Axis{Most: float32(len(course)), From: 1, Step: 1, Label: ui.CountLabel}
	chart := ui.Chart{Line: line, Filled: true, X: matches}
	focused := s.match(s.list.Focus)
	if at := slices.IndexFunc(course, func(step friends.Step) bool { return step.Match == focused }); at >= 0 {
		chart.Marks = []scene.Mark{{Point: at, Tone: scene.Gold}}
	}
	c.Chart(room, chart)
}

func (s *personScreen) drawMatches(c *ui.Canvas, room ui.Box) {
	head, whose := room.CutTop(ui.Label().LineHeight(), ui.SmallGap).Inset(ui.Padding, 0), c.Tr("THEIR RATING")
	if s.person.Key == s.Self {
		whose = c.Tr("YOUR RATING")
	}
	c.Inline(&head, whose, ui.Label().Right())
	c.Text(head, c.Tr("MATCHES"), ui.Label())
	words := ui.Body().LineHeight() + ui.Small().LineHeight()
	s.list.Draw(c, room, words+ui.Gap, len(s.person.Matches), true, func(i int, row ui.Box) {
		m := s.match(i)
		row = row.Inset(ui.Padding, 0)
		if c.Devices.Pointing && i == s.list.Focus && m.File != "" {
			buttons := row.Within(row.W, ui.ButtonHeight)
			c.InlineButton(&buttons, scene.AlignRight, c.Tr("Figures"), control.Figures)
			c.InlineButton(&buttons, scene.AlignRight, c.Tr("Review"), control.Review)
			row.W = buttons.W
		} else if step, rated := s.person.StepOf(m.ID); rated {
			c.Inline(&row, label.Change(step.After-step.Before), ui.Body().In(scene.Muted).Right())
		}
		row = row.Within(row.W, words)
		result, tone := s.resultOf(c.Translator, m)
		c.Line(&row, c.Shorten(result, ui.Body().Strong(), row.W), ui.Body().Strong().In(tone))
		c.Line(&row, c.Shorten(aboutMatch(c.Translator, m), ui.Small(), row.W), ui.Small())
	})
}

// resultOf says how a match went for the player against the person. If the two did
// not play each other in it, it says how it went for the person.
func (s *personScreen) resultOf(t *i18n.Translator, m *friends.Match) (string, scene.Tone) {
	own, other := m.Player(s.Self), m.Player(s.person.Key)
	switch {
	case m.Stopped():
		return t.Tr("No result"), scene.Muted
	case own == nil:
		return label.Join(t.Tr("You watched"), placeWords(t, m, other)), scene.Ink
	case own == other:
		return label.Join(placeWords(t, m, own), othersOf(m, own)), scene.Ink
	case !own.Against(other):
		return label.Join(t.Tr("Teammates"), placeWords(t, m, own)), scene.Ink
	}
	score := label.Wins(t, own.Rounds, other.Rounds)
	if len(m.Players) > 2 {
		score = t.Trf("#{{.Own}} against #{{.Other}}", i18n.Args{"Own": own.Place, "Other": other.Place})
	}
	switch {
	case own.Place < other.Place && other.Forfeited:
		return label.Join(t.Tr("You won by forfeit"), score), scene.Good
	case own.Place < other.Place:
		return label.Join(t.Tr("You won"), score), scene.Good
	case own.Place == other.Place:
		return label.Join(t.Tr("You tied"), score), scene.Ink
	case own.Forfeited:
		return label.Join(t.Tr("You forfeited"), score), scene.Ink
	default:
		return label.Join(t.Tr("You lost"), score), scene.Ink
	}
}

func placeWords(t *i18n.Translator, m *friends.Match, p *friends.Player) string {
	if p.Forfeited {
		return t.Tr("Forfeited")
	}
	return t.Trf("#{{.Place}} of {{.Count}}", i18n.Args{"Place": p.Place, "Count": len(m.Players)})
}

func othersOf(m *friends.Match, own *friends.Player) string {
	var names []string
	for _, p := range m.Players {
		if p.Key != own.Key {
			names = append(names, ui.Printable(p.Name))
		}
	}
	return label.Join(names...)
}

func aboutMatch(t *i18n.Translator, m *friends.Match) string {
	var handicap, deleted string
	if slices.ContainsFunc(m.Players, func(p friends.Player) bool { return p.Attack != 0 || p.Rubble != 0 }) {
		handicap = t.Tr("Handicap")
	}
	if m.File == "" {
		deleted = t.Tr("Replay deleted")
	}
	return label.Join(label.Date(m.Started), handicap, deleted)
}
