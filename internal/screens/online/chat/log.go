package chat

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// Words returns what a line says, without the name of a member who said it.
func Words(t *i18n.Translator, line *client.Line) string {
	switch line.Kind {
	case client.Phrase:
		return t.Tr(protocol.Phrases()[line.Phrase])
	case client.Arrived:
		return t.Trf("{{.}} joined", line.Name)
	case client.Left:
		return t.Trf("{{.}} left the room", line.Name)
	case client.LostConnection:
		return t.Trf("{{.}} lost the connection", line.Name)
	case client.CameBack:
		return t.Trf("{{.}} is back", line.Name)
	case client.Renamed:
		return t.Trf("{{.Old}} is now called {{.New}}", i18n.Args{"Old": line.Text, "New": line.Name})
	case client.BecameHost:
		return t.Trf("{{.}} is now the host", line.Name)
	default:
		return line.Text
	}
}

// heard returns the lines that are not muted, oldest first.
func heard(stay *session.Session) []client.Line {
	return slices.DeleteFunc(slices.Clone(stay.Chat), func(line client.Line) bool { return !stay.Hears(&line) })
}

// caveat says who does not see what is typed, or that the player sees nothing that is said. It may be empty.
func caveat(t *i18n.Translator, stay *session.Session) string {
	older := slices.DeleteFunc(slices.Clone(stay.Room.Members), func(m protocol.Member) bool { return !m.Older })
	switch {
	case stay.Deps.Choice.MuteAll:
		return t.Tr("You have muted everyone")
	case !canType(stay) || len(older) == 0:
		return ""
	case len(older) == 1:
		return t.Trf("{{.}} has an older game, and sees only phrases", older[0].Name)
	default:
		return t.Trf("{{.}} people have an older game, and see only phrases", len(older))
	}
}

// drawLog fills a box from the bottom with the latest lines, but for the last few that are skipped.
// A speaker's name is bold and has a column of its own, so that no typed text can pass for another's line.
func drawLog(c *ui.Canvas, b ui.Box, stay *session.Session, skipped int) {
	lines, lineHeight := heard(stay), ui.Small().LineHeight()
	if words, style := caveat(c.Translator, stay), ui.Small().In(scene.Gold).Wrapped(); words != "" {
		if height := c.ParagraphHeight(words, style, b.W) - ui.SmallGap; height <= b.H {
			c.Text(b.CutBottom(height, 2), words, style)
		}
	}
	if len(lines) == 0 && b.H >= lineHeight {
		c.Text(b, c.Tr("Nothing has been said"), ui.Small().Centred())
	}
	for i, line := range slices.Backward(lines[:max(len(lines)-skipped, 0)]) {
		words, style, indent := Words(c.Translator, &line), ui.Small().Wrapped(), float32(0)
		name := ui.Small().In(toneOf(stay, line.Member)).Strong()
		speaker := c.Shorten(line.Name, name, b.W*0.44)
		if line.Said() {
			style, indent = style.In(scene.Ink), c.Width(speaker, name)+ui.SmallGap
		}
		height := c.ParagraphHeight(words, style, b.W-indent) - ui.SmallGap
		// The newest line is shown even if only its start fits.
		if newest := i == len(lines)-skipped-1; b.H < lineHeight || (height > b.H && !newest) {
			return
		}
		if height > b.H {
			const fullness = 0.6 // wrapping leaves the end of each line empty
			words = c.Shorten(words, style, fullness*(b.W-indent)*float32(int(b.H/lineHeight)))
		}
		row := b.CutBottom(height, 2)
		if line.Said() {
			c.Text(row.CutLeft(indent, 0), speaker, name.Wrapped())
		}
		c.Text(row, words, style)
	}
}

// toneOf tells speakers apart. Accent is kept for the player.
func toneOf(stay *session.Session, member int) scene.Tone {
	if own := stay.ToneOf(member); own != scene.NoTone {
		return own
	}
	tones := [...]scene.Tone{scene.Gold, scene.Good, scene.Danger}
	return tones[uint(member)%uint(len(tones))]
}
