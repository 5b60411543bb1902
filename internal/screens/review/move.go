package review

import (
	"strings"
	"unicode/utf8"

	"minofall/internal/base/i18n"
	"minofall/internal/bots/movegen"
	"minofall/internal/scene"
	"minofall/internal/teach/review"
	"minofall/internal/view/grade"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// shownMove is the move on show. It has a position and a line even if the report has neither.
type shownMove struct {
	review.Move
	index int
}

func (s *Screen) locate(i int) *shownMove {
	m := &shownMove{Move: s.report.Moves[i], index: i}
	m.Decision = review.Locate(s.viewer, s.seat, &m.Move)
	if len(m.Line) == 0 {
		m.Line = []movegen.Move{m.Better}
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
	if m == nil {
		c.Text(head, c.Tr("Looking for mistakes…"), title)
		about := c.Tr("Each move is graded from what could be seen at the time. You can step through those that are done.")
		c.Text(room, about, ui.Body().Wrapped())
		return
	}
	style := grade.StyleOf(m.Grade)
	c.Pill(&head, scene.AlignLeft, style.Sign+" "+c.Tr(style.Name), style.Tone)
	name := label.Join(c.Trf("Piece {{.}}", scene.Count(m.Piece)), standingName(c.Translator, m.Standing))
	headline, sentences := wordsFor(c.Translator, &s.report.Moves[m.index]) // later moves add to its reason
	if whole := label.Join(name, headline); c.Width(whole, title) <= head.W {
		name, headline = whole, ""
	}
	c.Text(head, name, title)
	c.Line(&room, capitalised(headline), ui.Body().Strong())
	if s.complete && len(s.flagged) == 0 && m.Standing == review.Stands {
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
		line = ui.Button{Label: line.Label, Do: ui.Staying(s.showLine)}
	}
	if s.line != nil {
		line = ui.Button{Label: t.Tr("Stop"), Do: ui.Staying(s.stopLine)}
	}
	next, found := s.flaggedFrom(s.cursor(), true)
	return []ui.Button{
		retry, line,
		{Label: t.Tr("Next mistake"), Do: s.nextMistake, Dimmed: !found || next == s.cursor()},
		{Label: t.Tr("Watch"), Do: s.watch},
	}
}

func (s *Screen) retry() ui.Request {
	s.stopLine()
	return s.deps.Retry(s.shown.Move)
}

func (s *Screen) watch() ui.Request {
	if s.shown == nil {
		return s.deps.Watch(s.seat, 0)
	}
	s.stopLine()
	return s.deps.Watch(s.seat, s.shown.SpawnedAt)
}
