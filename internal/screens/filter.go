package screens

import (
	"cmp"
	"slices"
	"time"

	"minofall/internal/i18n"
	"minofall/internal/match"
	"minofall/internal/store"
)

// filter is which replays the browser shows, and in what order. Its zero value is all, newest first.
type filter struct {
	mode  match.Mode
	rules string
	days  int // counting today; zero for any time
	order order
}

type order uint8

const (
	newestFirst order = iota
	oldestFirst
	bestFirst
	byMode
	byRules
)

func (f *filter) apply(games []store.Summary, now time.Time) []*store.Summary {
	year, month, day := now.Date()
	since := time.Date(year, month, day-f.days+1, 0, 0, 0, 0, now.Location())
	shown := make([]*store.Summary, 0, len(games))
	for i := range games {
		g := &games[i]
		if (f.mode == "" || g.Mode == f.mode) && (f.rules == "" || g.Rules == f.rules) && (f.days == 0 || !g.Started.Before(since)) {
			shown = append(shown, g)
		}
	}
	slices.SortFunc(shown, func(a, b *store.Summary) int {
		if first := f.order.compare(a, b); first != 0 {
			return first
		}
		return cmp.Or(b.Started.Compare(a.Started), cmp.Compare(b.File, a.File))
	})
	return shown
}

func (o order) compare(a, b *store.Summary) int {
	switch o {
	case oldestFirst:
		return a.Started.Compare(b.Started)
	case byMode:
		return cmp.Or(cmp.Compare(a.Mode, b.Mode), a.Goal-b.Goal)
	case byRules:
		return cmp.Compare(a.Rules, b.Rules)
	case bestFirst:
		// Results only compare within one board.
		return cmp.Or(byMode.compare(a, b), byRules.compare(a, b), trueFirst(a.Ranked, b.Ranked), trueFirst(a.Beats(b), b.Beats(a)))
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

func (f *filter) items(k *kit, games []store.Summary) []item {
	mode, rules := k.say("All modes"), k.say("All rules")
	if f.mode != "" {
		mode = k.modeName(f.mode)
	}
	if f.rules != "" {
		rules = k.rulesName(f.rules)
	}
	days := k.fill("Last {} days", f.days)
	if f.days <= 1 {
		days = k.say([]i18n.Msg{"Any time", "Today"}[f.days])
	}
	orders := []i18n.Msg{newestFirst: "Newest first", oldestFirst: "Oldest first", bestFirst: "Best first", byMode: "By mode", byRules: "By rules"}
	return []item{
		{label: mode, adjust: func(step int) {
			f.mode = cycle(slices.Concat([]match.Mode{""}, match.SoloModes(), []match.Mode{match.Versus}), f.mode, step)
		}},
		{label: rules, adjust: func(step int) { f.rules = cycle(rulesAmong(games), f.rules, step) }},
		{label: days, adjust: func(step int) { f.days = cycle([]int{0, 1, 7, 30, 365}, f.days, step) }},
		{label: k.say(orders[f.order]), adjust: func(int) { f.order = (f.order + 1) % order(len(orders)) }},
	}
}

// rulesAmong returns "" and then the rule sets that some replay was played under.
func rulesAmong(games []store.Summary) []string {
	ids := []string{""}
	for i := range games {
		if !slices.Contains(ids, games[i].Rules) {
			ids = append(ids, games[i].Rules)
		}
	}
	slices.Sort(ids)
	return ids
}
