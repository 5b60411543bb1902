package custom

import (
	"errors"
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/sound"
	"minofall/internal/view/label"
	"minofall/internal/view/rulekeys"
	"minofall/internal/view/ui"
)

// This file turns the keys of the open page into the rows of a menu.

func (s *screen) onMore() bool { return s.tab == len(s.tabs) }

// pagesOf returns the pages under a tab.
func (s *screen) pagesOf(tab int) []rulekeys.Page {
	if tab == len(s.tabs) {
		return s.sections
	}
	return s.tabs[tab : tab+1]
}

func (s *screen) tabTitle(tab int) string {
	if tab == len(s.tabs) {
		return s.env.Tr("More")
	}
	return s.env.Tr(s.tabs[tab].Title)
}

func (s *screen) openTab(tab int) {
	s.tab, s.menu.Focus = tab, 0
	if tab == 0 {
		s.menu.Focus = 1 // past the base, so that Enter plays
	}
	s.focusButtons(false)
}

func (s *screen) turnPage(step int) ui.Request {
	count := len(s.tabs) + 1
	s.openTab((s.tab + step + count) % count)
	s.env.Feedback.Cue(sound.MenuMove)
	return ui.Stay()
}

// shownRows leaves out the keys that have no effect, unless they are changed or part of a contradiction.
func (s *screen) shownRows(page rulekeys.Page) []rulekeys.Row {
	return slices.DeleteFunc(slices.Clone(page.Rows), func(row rulekeys.Row) bool {
		return !row.Applies(s.values) && !slices.Contains(s.changed, row.Key) && s.clashOf(row.Key) == nil
	})
}

// openRows returns the keys on the open page, and the items that come before theirs.
func (s *screen) openRows() (lead []ui.Item, rows []rulekeys.Row) {
	if s.onMore() {
		return []ui.Item{s.sectionItem()}, s.shownRows(s.sections[s.section])
	}
	if s.tab == 0 {
		lead = []ui.Item{s.baseItem()}
	}
	return lead, s.shownRows(s.tabs[s.tab])
}

// focusedRow returns nil if the focus is not on a key.
func (s *screen) focusedRow() *rulekeys.Row {
	lead, rows := s.openRows()
	if at := s.menu.Focus - len(lead); !s.menu.Idle && at >= 0 && at < len(rows) {
		return &rows[at]
	}
	return nil
}

func hasKey(key string) func(rulekeys.Row) bool {
	return func(row rulekeys.Row) bool { return row.Key == key }
}

// locate returns the tab that has a key, and which of that tab's pages.
func (s *screen) locate(key string) (tab, page int, found bool) {
	for tab := range len(s.tabs) + 1 {
		for page, p := range s.pagesOf(tab) {
			if slices.ContainsFunc(p.Rows, hasKey(key)) {
				return tab, page, true
			}
		}
	}
	return 0, 0, false
}

func (s *screen) focusOn(key string) {
	tab, page, found := s.locate(key)
	if !found {
		return
	}
	s.tab = tab
	if s.onMore() {
		s.section = page
	}
	lead, rows := s.openRows()
	if at := slices.IndexFunc(rows, hasKey(key)); at >= 0 {
		s.menu.Focus = len(lead) + at
	}
	s.focusButtons(false)
}

func (s *screen) items() []ui.Item {
	items, rows := s.openRows()
	for i := range rows {
		items = append(items, s.keyItem(&rows[i]))
	}
	return items
}

func (s *screen) sectionItem() ui.Item {
	return ui.Item{
		Label: s.env.Tr("Section"), Value: s.env.Tr(s.sections[s.section].Title), Tone: scene.Accent,
		Help: s.env.Tr("Every other rule is in one of these sections."), Mark: s.markOf(s.sections[s.section]),
		Adjust: func(step int) { s.section = (s.section + step + len(s.sections)) % len(s.sections) },
	}
}

func (s *screen) keyItem(row *rulekeys.Row) ui.Item {
	const longestValue = 28
	t := s.env.Translator
	it := ui.Item{
		Label: t.Tr(row.Label), Value: ui.Cut(row.Words(t, s.values), longestValue), Help: t.Tr(row.Help),
		Mark: s.markOfKey(row.Key), Tone: scene.Ink, Choose: s.use, Verb: s.Verb,
	}
	switch {
	case row.Steps():
		it.Adjust = func(step int) { s.set(row.Key, row.Step(s.values, s.base.Key(row.Key).Value, step)) }
	case row.IsReplay():
		it.Choose, it.Verb = s.pickOpponent, "Select"
	default:
		it.Choose, it.Verb = func() ui.Request { return s.askForValue(row) }, "Change"
	}
	if clash := s.clashOf(row.Key); clash != nil {
		it.Help, it.HelpTone, it.Tone = s.explain(clash, row.Key), scene.Danger, scene.Danger
	} else if !row.Applies(s.values) {
		it.Help, it.Tone = t.Tr("This has no effect with the other rules as they are."), scene.Muted
	}
	return it
}

func (s *screen) clashOf(key string) *core.ContradictionError {
	for _, clash := range s.clashes {
		if slices.Contains(clash.Keys, key) {
			return clash
		}
	}
	return nil
}

// explain gives the reason for a contradiction at one of its keys, and says where the other is.
func (s *screen) explain(clash *core.ContradictionError, at string) string {
	other, reason := clash.Keys[0], s.env.Tr(i18n.Msg(clash.Reason))
	if other == at {
		other = clash.Keys[1]
	}
	tab, page, found := s.locate(other)
	if !found {
		return reason
	}
	place := s.tabTitle(tab)
	if tab == len(s.tabs) {
		place = label.Join(place, s.env.Tr(s.sections[page].Title))
	}
	return s.env.Trf("{{.Reason}} See “{{.Row}}” under {{.Page}}.",
		i18n.Args{"Reason": reason, "Row": s.env.Tr(s.rows[other].Label), "Page": place})
}

func (s *screen) markOfKey(key string) scene.Tone {
	switch {
	case s.clashOf(key) != nil:
		return scene.Danger
	case slices.Contains(s.changed, key):
		return scene.Gold
	default:
		return scene.NoTone
	}
}

// markOf returns the most urgent mark among the rows of some pages.
func (s *screen) markOf(pages ...rulekeys.Page) (mark scene.Tone) {
	for _, page := range pages {
		for i := range page.Rows {
			if tone := s.markOfKey(page.Rows[i].Key); tone != scene.NoTone && mark != scene.Danger {
				mark = tone
			}
		}
	}
	return mark
}

func (s *screen) putBack(row *rulekeys.Row) {
	s.set(row.Key, s.base.Key(row.Key).Value)
	s.env.Feedback.Cue(sound.MenuBack)
}

// askForValue lets the player type a list, a text, or a number between the steps.
func (s *screen) askForValue(row *rulekeys.Row) ui.Request {
	t, value, longest := s.env.Translator, "", 6000 // enough for a list of 200 entries
	if s.values.Key(row.Key).High > 0 {
		longest = 10
	}
	return ui.Ask(s.env, ui.Prompt{
		Title: t.Tr(row.Label), Detail: t.Tr(row.Help), Text: row.Typed(s.values), Limit: longest,
		Validate: func(typed string) (err error) {
			if typed == row.Typed(s.values) { // reading it back could round it
				value = s.values.Key(row.Key).Value
				return nil
			}
			value, err = row.Read(t, s.values, typed)
			if err != nil {
				return err
			}
			if _, err := s.draft.Set(row.Key, value); err != nil {
				return errors.New(t.Trf("That cannot be used: {{.}}", err.Error()))
			}
			return nil
		},
		Accept: func(string) ui.Request {
			s.set(row.Key, value)
			return ui.Stay()
		},
	})
}
