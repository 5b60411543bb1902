// Package custom is the Custom game screen, which changes a rule set for a game alone, a match or a room.
// Its pages come from package rulekeys, so it knows no key.
package custom

import (
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/files/config"
	"minofall/internal/game/play"
	"minofall/internal/game/rulediff"
	"minofall/internal/game/ruledraft"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/rulekeys"
	"minofall/internal/view/ui"
)

// Deps is what the screen needs.
type Deps struct {
	Rules config.RuleFolder
	Files config.CustomFiles
	Look  *config.Look
	// Usual names the rules to start from if there is no last custom game.
	Usual string
	// From, if set, is shown in place of the last custom game, which is kept until these rules are changed or used.
	From *ruledraft.Draft
	// InMatch hides what applies only to a game alone, and leaves it out of the rules that Use gets.
	InMatch bool
	// Use takes the finished rules, and Verb labels its button.
	Use  func(config.RuleSet) ui.Request
	Verb i18n.Msg
	// PickMatch lets the player choose a stored match, and calls then with it.
	PickMatch func(then func(*play.Viewer) ui.Request) ui.Request
}

// rememberAfter is how many milliseconds the draft must rest before it is written, so that a held key writes once.
const rememberAfter = 600

type screen struct {
	ui.Base
	Deps
	env *ui.Env

	draft ruledraft.Draft
	// undo is the draft before a reset or a paste, until the next change.
	undo *ruledraft.Draft
	// rememberAt is when the draft is due to be written, or zero if it has been.
	rememberAt int
	// toSave is the path that the player has chosen. It waits for their prompt to close, which would take a notice away.
	toSave string
	// opponent works out the keys of a replay's player.
	opponent *job.Job[string]

	// These follow from the draft.
	values, base rulekeys.Values
	changed      []string
	rules        *core.Rules
	clashes      []*core.ContradictionError
	preview      preview

	// tabs are the main pages. The tab after them is More, which shows one of the sections.
	tabs, sections []rulekeys.Page
	tab, section   int
	rows           map[string]rulekeys.Row

	menu ui.Menu
	// buttons has the focus while the menu is idle. The tab bar never has it.
	buttons, tabBar ui.Panel
}

// New returns the screen, with the last custom game on it.
func New(env *ui.Env, deps Deps) ui.Screen {
	s := &screen{Deps: deps, env: env, rows: rulekeys.Rows()}
	s.buttons.Idle, s.tabBar.Idle = true, true
	last := s.lastDraft()
	s.show(last)
	if deps.From != nil && !s.gives(*deps.From) {
		s.show(*deps.From)
		s.undo = &last
	}
	s.tabs = s.withRows(rulekeys.MainPages())
	s.openTab(0)
	return s
}

// gives reports whether the present draft comes to the same rules as another, perhaps from another base.
func (s *screen) gives(other ruledraft.Draft) bool {
	rules, _ := other.Rules()
	return len(s.clashes) == 0 && len(rulediff.Compare(rules, s.rules)) == 0
}

// withRows drops the pages of which nothing applies, such as the goal in a match.
func (s *screen) withRows(pages []rulekeys.Page) []rulekeys.Page {
	return slices.DeleteFunc(pages, func(p rulekeys.Page) bool { return len(s.shownRows(p)) == 0 })
}

func (s *screen) Name() string { return "custom" }

// inUse returns the draft without what this kind of game ignores. The rest is kept for the next game alone.
func (s *screen) inUse() ruledraft.Draft {
	return s.draft.Without(func(key string) bool { return s.InMatch && rulekeys.OnlyAlone(key) })
}

func (s *screen) valuesOf(d ruledraft.Draft) rulekeys.Values {
	return rulekeys.Values{Keys: d.Keys(), InMatch: s.InMatch}
}

func (s *screen) show(d ruledraft.Draft) {
	s.draft = d
	used := s.inUse()
	s.values, s.base = s.valuesOf(used), s.valuesOf(ruledraft.New(d.BaseID, d.Base()))
	s.changed = used.Changed()
	s.rules, s.clashes = used.Rules()
	// A paste can change a section that was left out. None is taken away, since it may be open.
	if sections := s.withRows(rulekeys.MorePages()); len(sections) > len(s.sections) {
		s.sections = sections
	}
	s.preview.start(s.env, s.rules, s.Look, s.InMatch)
}

// change makes a draft the present one.
func (s *screen) change(d ruledraft.Draft) {
	s.undo, s.rememberAt = nil, s.env.Now+rememberAfter
	s.show(d)
}

// replace is change for a step that drops the player's changes, and so can be undone.
// The same step again, as from a double click, still leads back to those changes.
func (s *screen) replace(d ruledraft.Draft) {
	before := s.draft
	if s.undo != nil && d.String() == before.String() {
		before = *s.undo
	}
	s.change(d)
	s.undo = &before
}

// set changes one key, and any that goes with it.
func (s *screen) set(key, value string) {
	d, err := s.draft.Set(key, value)
	if follower, itsValue, ok := rulekeys.Follower(s.valuesOf(s.draft), s.valuesOf(d)); ok {
		d, err = d.Set(follower, itsValue)
	}
	if err != nil {
		s.env.WarnOf(err)
	} else if value != s.values.Key(key).Value {
		s.change(d)
		s.focusOn(key) // rows above it may have come or gone
	}
}

func (s *screen) Update(ms int) ui.Request {
	if s.rememberAt != 0 && s.env.Now >= s.rememberAt {
		s.remember()
	}
	s.takeOpponent()
	s.preview.advance(s.env, ms)
	return ui.Stay()
}

func (s *screen) Resume() {
	if path := s.toSave; path != "" {
		s.toSave = ""
		s.save(path)
	}
}

func (s *screen) Close() {
	s.opponent.Cancel()
	if s.rememberAt != 0 {
		s.remember()
	}
}

func (s *screen) remember() {
	s.rememberAt = 0
	s.Files.Remember(s.draft.String())
}

func (s *screen) Handle(in control.Input) ui.Request {
	items := s.items()
	if in.Device.Kind == control.Mouse && s.tabBar.ItemAt(in) >= 0 {
		return s.tabBar.Handle(s.env, in)
	}
	if s.crossOver(in, len(items)) {
		return ui.Stay()
	}
	if s.menu.Idle {
		return s.buttons.Handle(s.env, in)
	}
	return s.menu.Handle(s.env, in, items)
}

// crossOver moves the focus between the rows and the buttons, which form one ring. It reports whether that used up
// the input.
func (s *screen) crossOver(in control.Input, rows int) bool {
	up, down, onButtons := in.Is(control.Up), in.Is(control.Down), s.menu.Idle
	switch {
	case in.Device.Kind == control.Mouse:
		s.focusButtons(s.buttons.ItemAt(in) >= 0 || (onButtons && s.menu.RowAt(in) < 0 && in.Kind != control.Scroll))
		return false
	case onButtons && up && s.buttons.AtEdge(0, -1):
		s.menu.Focus = rows - 1
	case onButtons && down && s.buttons.AtEdge(0, 1):
		s.menu.Focus = 0
	case !onButtons && ((up && s.menu.Focus == 0) || (down && s.menu.Focus >= rows-1)):
		s.buttons.Focus = 0
	default:
		return false
	}
	s.focusButtons(!onButtons)
	s.env.Feedback.Cue(sound.MenuMove)
	return true
}

func (s *screen) focusButtons(on bool) { s.menu.Idle, s.buttons.Idle = on, !on }
