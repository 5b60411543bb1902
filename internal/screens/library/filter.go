package library

import (
	"cmp"
	"slices"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// filter is which replays the browser shows, and in what order. Its zero value is all, newest first.
type filter struct {
	mode         seat.Mode
	rules        string
	days         int // counting today; zero for any time
	order        order
	finishedOnly bool
}

// onlineMode is what an online match is filtered and sorted by, in place of its mode.
const onlineMode seat.Mode = "online"

func listedMode(game *records.Summary) seat.Mode {
	if game.Online != nil {
		return onlineMode
	}
	return game.Mode.Listed()
}

type order uint8

const (
	newestFirst order = iota
	oldestFirst
	bestFirst
	byMode
	byRules
)

func (f *filter) apply(games []records.Summary, now time.Time) []*records.Summary {
	year, month, day := now.Date()
	since := time.Date(year, month, day-f.days+1, 0, 0, 0, 0, now.Location())
	shown := make([]*records.Summary, 0, len(games))
	for i := range games {
		g := &games[i]
		ofKind := (f.mode == "" || listedMode(g) == f.mode) && (f.rules == "" || g.Rules == f.rules)
		recent := f.days == 0 || !g.Started.Before(since)
		if ofKind && recent && (!f.finishedOnly || !g.Unfinished()) {
			shown = append(shown, g)
		}
	}
	slices.SortFunc(shown, func(a, b *records.Summary) int {
		if first := f.order.compare(a, b); first != 0 {
			return first
		}
		return cmp.Or(b.Started.Compare(a.Started), cmp.Compare(b.File, a.File))
	})
	return shown
}

func (o order) compare(a, b *records.Summary) int {
	switch o {
	case oldestFirst:
		return a.Started.Compare(b.Started)
	case byMode:
		return cmp.Or(cmp.Compare(listedMode(a), listedMode(b)), a.Goal-b.Goal)
	case byRules:
		return cmp.Compare(a.Rules, b.Rules)
	case bestFirst:
		// Results only compare within one leaderboard.
		return cmp.Or(byMode.compare(a, b), byRules.compare(a, b), cmp.Compare(a.Fingerprint, b.Fingerprint),
			trueFirst(a.Ranked, b.Ranked), trueFirst(a.Beats(b), b.Beats(a)))
	default:
		return 0
	}
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}

// buttons returns one for each part of the filter. It moves that part on to its next value, and calls changed.
func (f *filter) buttons(t *i18n.Translator, games []records.Summary, changed func()) []ui.Button {
	mode, rules := t.Tr("All modes"), t.Tr("All rules")
	if f.mode == onlineMode {
		mode = t.Tr("Online")
	} else if f.mode != "" {
		mode = label.Mode(t, f.mode)
	}
	if f.rules != "" {
		rules = label.Rules(t, f.rules)
	}
	days := t.Trf("Last {{.}} days", f.days)
	if f.days <= 1 {
		days = t.Tr([]i18n.Msg{"Any time", "Today"}[f.days])
	}
	finished := t.Tr("All games")
	if f.finishedOnly {
		finished = t.Tr("Finished only")
	}
	orders := []i18n.Msg{
		newestFirst: "Newest first", oldestFirst: "Oldest first",
		bestFirst: "Best first", byMode: "By mode", byRules: "By rules",
	}
	modes := slices.Concat([]seat.Mode{""}, seat.Modes(), []seat.Mode{onlineMode, seat.Custom})
	button := func(words string, next func()) ui.Button {
		return ui.Button{Label: words, Do: ui.Staying(func() {
			next()
			changed()
		})}
	}
	return []ui.Button{
		button(mode, func() { f.mode = ui.Cycle(modes, f.mode, 1) }),
		button(rules, func() { f.rules = ui.Cycle(rulesAmong(games), f.rules, 1) }),
		button(days, func() { f.days = ui.Cycle([]int{0, 1, 7, 30, 365}, f.days, 1) }),
		button(t.Tr(orders[f.order]), func() { f.order = (f.order + 1) % order(len(orders)) }),
		button(finished, func() { f.finishedOnly = !f.finishedOnly }),
	}
}

// rulesAmong returns "" and then the rule sets that some replay was played under.
func rulesAmong(games []records.Summary) []string {
	ids := []string{""}
	for i := range games {
		if !slices.Contains(ids, games[i].Rules) {
			ids = append(ids, games[i].Rules)
		}
	}
	slices.Sort(ids)
	return ids
}
