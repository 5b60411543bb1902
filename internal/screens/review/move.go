package review

import (
	"slices"
	"strings"
	"unicode/utf8"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/teach/drill"
	"minofall/internal/teach/match"
	"minofall/internal/teach/review"
	"minofall/internal/view/board"
	"minofall/internal/view/grade"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// shownMove is the move on show. It has a position and a line even if the report has neither.
type shownMove struct {
	review.Move
	index int
	// better outlines the better line, unless the move is Best.
	better []scene.Outline
}

func (s *Screen) locate(i int) *shownMove {
	m := &shownMove{Move: s.report.Moves[i], index: i}
	m.Decision = review.Locate(s.viewer, s.seat, &m.Move)
	m.Line = m.BetterLine()
	if m.Decision != nil && m.Grade > review.Best {
		m.better = board.LineOutlines(&m.Decision.Game, m.Line, 1)
	}
	return m
}

// wordsFor returns what there is to say of a move. The headline may be empty.
func wordsFor(t *i18n.Translator, m *review.Move) (headline, sentences string) {
	switch {
	case m.Opener != nil:
		headline, _ = label.Opener(t, m.Opener.ID)
		sentences = t.Tr("This is part of a known opener.")
	case m.Grade == review.Best:
		sentences = t.Tr("The search found nothing clearly better.")
	case m.Grade == review.Good:
		sentences = t.Tr("A sound move. The one with the solid outline is only a little better.")
	default:
		headline, sentences = label.Reason(t, m.Reason)
	}
	return headline, sentences
}

// words describes the move on show, and any moment that begins there. It leaves out an answer that is hidden.
func (s *Screen) words(t *i18n.Translator) (headline, sentences string) {
	i := s.shown.index
	m := &s.report.Moves[i] // later moves add to its reason
	headline, sentences = wordsFor(t, m)
	if s.hides(i) {
		headline, sentences = "", t.Tr("There is a better move. It is shown once you have tried.")
	}
	at := s.momentOf(i)
	if at < 0 {
		return headline, sentences
	}
	moment := s.momentWords(t, at)
	if !m.Flagged() {
		return moment.Title, moment.Sentences
	}
	return headline, label.Sentences(t, sentences, moment.Sentences)
}

// standingName says why a move does not count, or is empty.
func standingName(t *i18n.Translator, s review.Standing) string {
	switch s {
	case review.TakenBack:
		return t.Tr("taken back")
	case review.Copied:
		return t.Tr("copied")
	default:
		return ""
	}
}

// oneRowOfButtons is the least width of card on which the move's buttons stand in one row.
const oneRowOfButtons = 500

// drawMove shows the card with the move's grade, its reason and the buttons.
func (s *Screen) drawMove(c *ui.Canvas, card ui.Box) {
	room, buttons := c.Card(card, ""), s.buttons()
	across, height := len(buttons), float32(ui.ButtonHeight)
	if card.W < oneRowOfButtons {
		across, height = across/2, 2*ui.ButtonHeight+ui.ButtonGap
	}
	foot := room.CutBottom(height, ui.SmallGap)
	s.panel.Rows(c, &foot, across, buttons...)

	title := ui.Large().Strong()
	head, m := room.CutTop(title.LineHeight(), ui.SmallGap), s.shown
	if s.isEmpty() {
		c.Text(head, c.Tr("Nothing to grade"), title)
		c.Text(room, c.Tr("No piece was placed, so there is nothing to review."), ui.Body().Wrapped())
		return
	}
	if m == nil {
		c.Text(head, c.Tr("Looking for mistakes…"), title)
		about := c.Tr("Each move is graded from what could be seen at the time. You can step through those that are done.")
		c.Text(room, about, ui.Body().Wrapped())
		return
	}
	style := grade.StyleOf(m.Grade)
	c.Pill(&head, scene.AlignLeft, style.Sign+" "+c.Tr(style.Name), style.Tone)
	name := label.Join(c.Trf("Piece {{.}}", scene.Count(m.index+1)), standingName(c.Translator, m.Standing))
	headline, sentences := s.words(c.Translator)
	if whole := label.Join(name, headline); c.Width(whole, title) <= head.W {
		name, headline = whole, ""
	}
	c.Text(head, name, title)
	c.Line(&room, capitalised(headline), ui.Body().Strong())
	if s.complete && len(s.flagged) == 0 && m.Standing == review.Stands && !s.isMatch() {
		c.Line(&room, c.Tr("No mistakes in this game."), ui.Body().In(scene.Good).Strong())
	}
	c.Text(room, sentences, ui.Body().Wrapped())
}

func capitalised(words string) string {
	_, size := utf8.DecodeRuneInString(words)
	return strings.ToUpper(words[:size]) + words[size:]
}

func (s *Screen) buttons() []ui.Button {
	t := s.env.Translator
	retry := ui.Button{Label: t.Tr("Try it again"), Dimmed: true}
	line := ui.Button{Label: t.Tr("Show the line"), Dimmed: true}
	if s.shown != nil && s.shown.Decision != nil {
		retry = ui.Button{Label: retry.Label, Do: s.retry, Tone: scene.Accent}
		if !s.hides(s.cursor()) {
			line = ui.Button{Label: line.Label, Do: ui.Staying(s.showLine)}
		}
	}
	if s.line != nil {
		line = ui.Button{Label: t.Tr("Stop"), Do: ui.Staying(s.stopLine)}
	}
	watch := ui.Button{Label: t.Tr("Watch"), Do: s.watch}
	if s.isMatch() {
		return []ui.Button{retry, line, s.drillButton(), watch}
	}
	next, found := s.flaggedFrom(s.cursor(), true)
	onward := ui.Button{Label: t.Tr("Next mistake"), Do: s.nextMistake, Dimmed: !found || next == s.cursor()}
	return []ui.Button{retry, line, onward, watch}
}

func (s *Screen) drillButton() ui.Button {
	button := ui.Button{Label: s.env.Tr("Drill this"), Dimmed: true}
	if s.shown == nil || s.hides(s.cursor()) { // the drill would say what the answer is about
		return button
	}
	practice, ok := s.shown.Drill()
	exchangesGarbage := func(m match.Moment) bool { return m.Move == s.cursor() && m.Kind != match.Fault }
	if slices.ContainsFunc(s.moments, exchangesGarbage) {
		practice, ok = review.Drill{Kind: drill.AnswerAttack}, true
	}
	if ok {
		button.Dimmed, button.Do = false, func() ui.Request { return s.drill(practice) }
	}
	return button
}

func (s *Screen) drill(practice review.Drill) ui.Request {
	s.stopLine()
	return s.deps.Drill(practice)
}

func (s *Screen) retry() ui.Request {
	if s.hides(s.cursor()) {
		return s.quiz([]int{s.cursor()})
	}
	s.stopLine()
	return s.deps.Retry(s.shown.numbered())
}

// numbered returns the move with the number that the screen gives it, which counts from the start of its round.
func (m *shownMove) numbered() review.Move {
	move := m.Move
	move.Piece = m.index + 1
	return move
}

func (s *Screen) watch() ui.Request {
	s.stopLine()
	switch {
	case s.shown != nil:
		return s.deps.Watch(s.seat, s.shown.SpawnedAt)
	case s.isMatch():
		return s.deps.Watch(s.seat, s.own().Start)
	default:
		return s.deps.Watch(s.seat, 0)
	}
}
