package review

import (
	"unicode"
	"unicode/utf8"

	"minofall/internal/base/i18n"
	"minofall/internal/bots/movegen"
	"minofall/internal/scene"
	"minofall/internal/teach/review"
	"minofall/internal/view/hud"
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
	if m.Decision = review.Locate(s.viewer, s.seat, &m.Move); len(m.Line) == 0 {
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

// A card narrower than oneRowOfButtons has them in two.
const buttonHeight, buttonGap, oneRowOfButtons = 40, 10, 480

// drawMove shows the card with the move's grade, its reason and the buttons.
func (s *Screen) drawMove(c *ui.Canvas, b ui.Box) {
	const pill = 124
	across, buttons := 4, float32(buttonHeight)
	if b.W < oneRowOfButtons {
		across, buttons = 2, 2*buttonHeight+buttonGap
	}
	c.Plate(b, cardRadius)
	b = b.Inset(16, 13)
	head, words := b.Row(0, 30), b.Row(38, b.H-38-buttons-6)
	title, body := ui.Style{Size: 21, Bold: true}, ui.Style{Size: 17, Wrap: true}
	if m := s.shown; m == nil {
		c.Text(head, c.Tr("Looking for mistakes…"), title)
		c.Text(words, c.Tr("Each move is graded from what could be seen at the time. You can step through those that are done."), body)
	} else {
		style := hud.StyleOf(m.Grade)
		headline, sentences := wordsFor(c.Translator, &s.report.Moves[m.index]) // later moves add to its reason
		c.PillIn(head.Column(0, pill).Inset(0, 1), style.Sign+" "+c.Tr(style.Name), style.Tone)
		name := label.Join(c.Trf("Piece {{.}}", scene.Count(m.Piece)), standingName(c.Translator, m.Standing))
		beside := head.Column(pill+12, head.W-pill-12)
		const byteWidth = 8.5 // of a title that has shrunk a little
		switch whole := label.Join(name, headline); {
		case headline == "":
		case float32(len(whole))*byteWidth <= beside.W:
			name = whole
		default:
			first, size := utf8.DecodeRuneInString(headline)
			c.Text(words.Row(-4, 24), string(unicode.ToUpper(first))+headline[size:], ui.Style{Size: 18, Bold: true})
			words = words.Row(22, words.H-22)
		}
		c.Text(beside, name, title)
		if s.complete && len(s.flagged) == 0 && m.Standing == review.Stands {
			c.Text(words.Row(0, 24), c.Tr("No mistakes in this game."), ui.Style{Size: 17, Tone: scene.Good, Bold: true})
			words = words.Row(26, words.H-26)
		}
		c.Text(words, sentences, body)
	}

	labels := [...]i18n.Msg{retryButton: "Try it again", lineButton: "Show the line", nextButton: "Next mistake", watchButton: "Watch"}
	if s.line != nil {
		labels[lineButton] = "Stop"
	}
	for item, name := range labels {
		place := b.Row(b.H-buttons+float32(item/across)*(buttonHeight+buttonGap), buttonHeight).Share(item%across, across, buttonGap)
		fill, ink := scene.Highlight, scene.Ink
		switch focused := s.grid.Add(c, place); {
		case !s.enabled(item):
			fill, ink = scene.Panel, scene.Muted
		case focused:
			fill, ink = scene.Accent, scene.Background
		}
		c.RoundedRect(place, fill, 9)
		c.Outline(place, scene.Line, 9, 1)
		c.Text(place.Inset(6, 0), c.Tr(name), ui.Style{Size: 16, Tone: ink, Align: scene.AlignCentre, Bold: true})
	}
}
