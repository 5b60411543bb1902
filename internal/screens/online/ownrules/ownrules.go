// Package ownrules is the page on which the members of a room read how the host's own rules differ.
package ownrules

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/rulediff"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/label"
	"minofall/internal/view/rulekeys"
	"minofall/internal/view/ui"
)

type screen struct {
	ui.Base
	stay *session.Session
	list ui.List

	// text is the rule file from which the rest was worked out. base is the nearest built-in set.
	text, base  string
	differences []difference
	err         error
}

// difference is a key that is not as in the base, in the player's words.
type difference struct{ label, help, usual, here string }

func describe(t *i18n.Translator, rules, base *core.Rules) (all []difference) {
	rows := rulekeys.Rows()
	here, usual := rulekeys.Values{Keys: rules.Keys(), InMatch: true}, rulekeys.Values{Keys: base.Keys(), InMatch: true}
	for _, d := range rulediff.Compare(rules, base) {
		if row := rows[d.Name]; !rulekeys.OnlyAlone(d.Name) {
			all = append(all, difference{t.Tr(row.Label), t.Tr(row.Help), row.InFull(t, usual), row.InFull(t, here)})
		}
	}
	return all
}

// Offered reports whether the room has rules of the host's own, on a server that passes them on.
func Offered(stay *session.Session) bool { return stay.Room.Settings.Own && !stay.Room.OnOlderServer() }

// Open opens the page. It follows any change that the host makes meanwhile.
func Open(stay *session.Session) ui.Request {
	s := &screen{stay: stay}
	s.compare()
	return ui.Push(s)
}

func (s *screen) Name() string { return "own rules" }

func (s *screen) Update(int) ui.Request {
	s.compare()
	return s.stay.StayWhile(Offered(s.stay))
}

func (s *screen) compare() {
	text := s.stay.OwnRules()
	if text == s.text {
		return
	}
	s.text, s.differences, s.err = text, nil, nil
	if text == "" {
		return
	}
	// With no way to load a base, the text cannot name a file.
	rules, err := core.ParseRules(core.RuleFile{Name: "rules", Text: []byte(text), Baseline: true}, nil)
	if err != nil {
		s.err = err
		return
	}
	s.base, _ = rulediff.Nearest(rules)
	base, _ := core.Builtin(s.base) // Nearest names only those
	s.differences = describe(s.stay.Env.Translator, rules, base)
}

func (s *screen) Handle(in control.Input) ui.Request {
	s.list.Move(s.stay.Env, in, len(s.differences))
	return ui.Stay()
}

func (s *screen) Draw(c *ui.Canvas) {
	page, base := c.Page(c.Tr("The host's rules")), label.Rules(c.Translator, s.base)
	switch {
	case s.text == "":
		c.Placeholder(page, c.Tr("The rules are on their way."))
	case s.err != nil:
		c.Placeholder(page, c.Trf("This game cannot read them: {{.}}", ui.Printable(s.err.Error())))
	case len(s.differences) == 0:
		c.Placeholder(page, c.Trf("They play just as {{.}} does.", base))
	default:
		count := i18n.Plural{One: "{{.}} difference", Other: "{{.}} differences"}
		about := label.Join(c.Trf("Nearest to {{.}}", base), c.Trn(count, len(s.differences)))
		c.Paragraph(&page, about, ui.Large().In(scene.Accent).Strong())
		detail := page.CutBottom(page.H*0.36, ui.Gap)
		s.drawList(c, c.Card(page, ""), base)
		drawDetail(c, c.Card(detail, ""), &s.differences[s.list.Focus], base)
		c.HintPair("Choose", control.Up, control.Down)
	}
}

func (s *screen) drawList(c *ui.Canvas, b ui.Box, base string) {
	const pitch = 36
	columns := func(row ui.Box, key, usual, here string, style ui.Style, tone scene.Tone) {
		row = row.Inset(ui.Padding, 0)
		c.Text(row.CutLeft(row.W*0.46, ui.Gap), key, style)
		left, right := row.Share(0, 2, ui.Gap), row.Share(1, 2, ui.Gap)
		c.Text(left, c.Shorten(brief(usual), style, left.W), style.In(scene.Muted))
		c.Text(right, c.Shorten(brief(here), style, right.W), style.In(tone))
	}
	columns(b.CutTop(ui.Small().LineHeight(), ui.SmallGap), "", base, c.Tr("In this room"), ui.Small(), scene.Muted)
	s.list.Draw(c, b, pitch, len(s.differences), true, func(i int, row ui.Box) {
		d := &s.differences[i]
		columns(row, d.label, d.usual, d.here, ui.Body(), scene.Gold)
	})
}

// drawDetail has room for the values that are too long for their columns.
func drawDetail(c *ui.Canvas, b ui.Box, d *difference, base string) {
	c.Paragraph(&b, d.help, ui.Body())
	for i, side := range [][2]string{{base, d.usual}, {c.Tr("In this room"), d.here}} {
		column := b.Share(i, 2, ui.Gap)
		c.Line(&column, side[0], ui.Small().Strong())
		c.Text(column, ui.Cut(side[1], 400), ui.Small().In(scene.Ink).Wrapped())
	}
}

// brief bounds the work of fitting a value to a column, since a table may have thousands of entries.
func brief(value string) string { return ui.Cut(value, 40) }
