package library

import (
	"cmp"
	"slices"

	"minofall/internal/files/config"
	"minofall/internal/game/challenge"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/screens/rulepicker"
)

// recordsPage is one page of the Records screen.
type recordsPage struct {
	kind  pageKind
	table *records.Table // of a tablePage
	// outdated says that the table's rule set has changed since its games were played.
	outdated bool
	// changes describes the rules of an unsaved custom game, once its page has been turned to.
	changes string
}

type pageKind uint8

const (
	tablePage pageKind = iota
	calendarPage
	computerPage
	accuracyPage
)

// tablePages puts tables in menu order, and then the challenges' in the order of their path. Each version of a rule
// set has a table of its own: today's comes first, and then the older ones, latest first. fingerprint gives
// today's, or "" if the rules are gone.
func tablePages(tables []*records.Table, fingerprint func(rules string) string) []recordsPage {
	var pages []recordsPage
	for _, t := range tables {
		current := fingerprint(t.Rules)
		outdated := t.Fingerprint != current
		if current == "" {
			outdated = !config.IsUnsaved(t.Rules) && slices.ContainsFunc(tables, func(other *records.Table) bool {
				return other.Rules == t.Rules && other.Mode == t.Mode &&
					other.Goal == t.Goal && lastPlayed(other) > lastPlayed(t)
			})
		}
		pages = append(pages, recordsPage{table: t, outdated: outdated})
	}
	modes := append(seat.SoloModes(), seat.Custom)
	slices.SortStableFunc(pages, func(p, q recordsPage) int {
		a, b := p.table, q.table
		return cmp.Or(
			slices.Index(modes, a.Mode.Listed())-slices.Index(modes, b.Mode.Listed()),
			challenge.PlaceOf(a.Rules)-challenge.PlaceOf(b.Rules),
			rulepicker.Rank(a.Rules)-rulepicker.Rank(b.Rules), cmp.Compare(a.Rules, b.Rules), a.Goal-b.Goal,
			trueFirst(!p.outdated, !q.outdated), cmp.Compare(lastPlayed(b), lastPlayed(a)))
	})
	return pages
}

// lastPlayed returns the time of a table's latest game, in Unix seconds.
func lastPlayed(t *records.Table) (at int64) {
	for _, p := range t.History {
		at = max(at, p.At)
	}
	return at
}
