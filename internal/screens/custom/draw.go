package custom

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/label"
	"minofall/internal/view/rulekeys"
	"minofall/internal/view/ui"
)

func (s *screen) Draw(c *ui.Canvas) {
	const widest, tallest, tabHeight = 1200, 700, 40
	c.ExpectManyHints()
	c.Scene.Backdrop = scene.Dusk
	page, head := c.WidePageWithHead(widest)
	s.drawHead(c, head)
	page.H = min(page.H, tallest)

	// A narrow window has no room for the tabs or the buttons beside the preview.
	var side ui.Box
	if !c.Narrow() {
		side = page.CutRight(min(page.W*0.3, page.H/2), ui.Gap)
	}
	s.drawTabs(c, page.CutTop(tabHeight, ui.Gap))
	s.buttons.Begin()
	s.buttons.FittedRow(c, page.CutBottom(ui.ButtonHeight, ui.Gap), s.footButtons()...)
	s.buttons.End(c)
	if c.Narrow() {
		side = page.CutRight(page.W*0.27, ui.SmallGap)
	}
	// Tab is declared before the rows' shortcuts, since it would otherwise mean the same as T.
	c.KeyShortcut("Page", control.KeyTab, func() ui.Request { return s.turnPage(1) })
	c.KeyShortcutPair("Page", control.PadLeftShoulder, control.PadRightShoulder, s.turnPage)
	c.ShortcutPair("", control.PageUp, control.PageDown, s.turnPage)
	s.drawRows(c, c.Card(page, ""))
	s.preview.draw(c, side, rulekeys.Twists(s.values))

	c.Shortcut("", control.Copy, ui.Staying(s.copy))
	c.Shortcut("", control.Paste, ui.Staying(s.paste))
	if s.rememberAt != 0 {
		c.WakeIn(s.rememberAt - c.Now)
	}
}

func (s *screen) drawHead(c *ui.Canvas, head ui.Box) {
	c.Inline(&head, c.Tr("Custom game"), ui.Title())
	changes, ink := "", ui.Body().In(scene.Muted).Right()
	if count := len(s.changed); count > 0 {
		changes = c.Trn(i18n.Plural{One: "{{.}} change", Other: "{{.}} changes"}, count)
	}
	if c.Narrow() {
		ink = ui.Small().Right()
	}
	about := func(base string) string { return label.Join(c.Trf("Based on {{.}}", base), changes) }
	room := head.W - c.Width(about(""), ink)
	c.Text(head, about(c.Shorten(label.Rules(c.Translator, s.draft.BaseID), ink, room)), ink)
}

// drawTabs puts a mark on each tab that has a changed row, or a contradiction.
func (s *screen) drawTabs(c *ui.Canvas, bar ui.Box) {
	var tabs []ui.Button
	for tab := range len(s.tabs) + 1 {
		button := ui.Button{
			Label: s.tabTitle(tab), Mark: s.markOf(s.pagesOf(tab)...), Do: ui.Staying(func() { s.openTab(tab) }),
		}
		if tab == s.tab {
			button.Tone = scene.Accent
		}
		tabs = append(tabs, button)
	}
	s.tabBar.Begin()
	s.tabBar.FittedRow(c, bar, tabs...)
	s.tabBar.End(c)
}

func (s *screen) drawRows(c *ui.Canvas, room ui.Box) {
	const lowestRow, tallestRow = 38, 52
	items, style, helpLines := s.items(), ui.Large(), float32(2.3)
	if c.Narrow() {
		style, helpLines = ui.Body(), 3.3
	}
	foot := room.CutBottom(helpLines*ui.Small().LineHeight(), ui.SmallGap)
	pitch := ui.Clamp(room.H/float32(len(items)), lowestRow, tallestRow)
	s.menu.DrawRows(c, room.Inset(-ui.SmallGap, 0), pitch, style, items)

	foot = foot.Inset(ui.Gap, 0)
	if row := s.focusedRow(); row != nil {
		s.drawRowTools(c, &foot, row)
	}
	help, tone := items[s.menu.Focus].Help, items[s.menu.Focus].HelpTone
	if s.menu.Idle {
		help = ""
	}
	if len(s.clashes) > 0 && s.menu.Idle {
		help, tone = s.explain(s.clashes[0], s.clashes[0].Keys[1]), scene.Danger
	}
	c.Text(foot, help, ui.Small().In(tone).Wrapped())
}

// drawRowTools offers to put a row back or to type its value. The mouse gets buttons in place of the keys.
func (s *screen) drawRowTools(c *ui.Canvas, foot *ui.Box, row *rulekeys.Row) {
	offer := func(label i18n.Msg, action control.MenuAction, do func() ui.Request) {
		c.Shortcut(label, action, do)
		if c.Devices.Last.Kind == control.Mouse {
			c.InlineButton(foot, scene.AlignRight, c.Tr(label), action)
		}
	}
	if slices.Contains(s.changed, row.Key) {
		offer("Put back", control.Remove, ui.Staying(func() { s.putBack(row) }))
	}
	if !row.IsChoice(s.values) && (row.Steps() || row.IsReplay()) {
		offer("Type", control.Alternate, func() ui.Request { return s.askForValue(row) })
	}
}
