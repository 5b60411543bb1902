// Package mistakes is the screens on which a reviewed move is made again: by itself, or among the worst
// of the player's games, which come back until they are solved.
package mistakes

import (
	"cmp"
	"slices"
	"time"

	"minofall/core"
	"minofall/internal/files/store"
	"minofall/internal/scene"
	"minofall/internal/view/board"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// Deps is what the screens of the mistakes need.
type Deps struct {
	Player board.Player
	Store  Store
	// Clock says when a mistake is due.
	Clock func() time.Time
	// Replays opens the replay browser.
	Replays func() ui.Request
}

// Store keeps the player's mistakes, and when each comes back.
type Store interface {
	// Mistakes returns nil while they are being read.
	Mistakes() *store.Mistakes
	TriedMistake(id store.GameID, piece int, solved bool, now time.Time)
	RetireMistake(id store.GameID, piece int)
}

// mistake is one of the player's mistakes, with its game.
type mistake struct {
	store.Mistake
	game *store.MistakenGame
}

// listMistakes puts those that are due first: the missed ones, and then the latest game's. The rest
// follow as they will come back. Retired ones are only counted.
func listMistakes(all *store.Mistakes, now time.Time) (list []mistake, due, retired int) {
	for i := len(all.Games) - 1; i >= 0; i-- {
		for _, m := range all.Games[i].Mistakes {
			if m.Retired() {
				retired++
				continue
			}
			list = append(list, mistake{m, &all.Games[i]})
			if m.IsDue(now) {
				due++
			}
		}
	}
	turn := func(m *mistake) int64 {
		switch {
		case !m.IsDue(now):
			return m.Due.Unix()
		case m.Solved == 0 && !m.Due.IsZero():
			return 0
		default:
			return 1
		}
	}
	slices.SortStableFunc(list, func(a, b mistake) int { return cmp.Compare(turn(&a), turn(&b)) })
	return list, due, retired
}

// Tile returns the way in from the Learn screen.
func Tile(env *ui.Env, deps Deps) ui.Tile {
	tile := ui.Tile{
		Title:    env.Tr("Your mistakes"),
		About:    env.Tr("The worst moves of the games that you review, back as puzzles until you solve them."),
		Backdrop: scene.Volcano, Piece: playfield.Emblem(core.Z),
		Do: func() ui.Request { return ui.Push(&listScreen{env: env, deps: deps}) },
	}
	if all := deps.Store.Mistakes(); all != nil {
		_, due, _ := listMistakes(all, deps.Clock())
		switch {
		case len(all.Games) == 0:
			tile.Detail = env.Tr("From your reviews")
		case due == 0:
			tile.Detail = env.Tr("All caught up")
		default:
			tile.Detail = env.Trf("{{.}} to try", scene.Count(due))
		}
	}
	return tile
}

// Due counts the mistakes that are due. It returns false until they have been read.
func Due(deps Deps) (due int, read bool) {
	all := deps.Store.Mistakes()
	if all != nil {
		_, due, _ = listMistakes(all, deps.Clock())
	}
	return due, all != nil
}

// OpenDue plays up to so many of the mistakes that are due, and calls each at the first try of one.
// The mistakes must have been read.
func OpenDue(env *ui.Env, deps Deps, count int, each func()) ui.Request {
	list, due, _ := listMistakes(deps.Store.Mistakes(), deps.Clock())
	if due == 0 {
		return ui.Push(&listScreen{env: env, deps: deps})
	}
	series := newSeries(env, deps, list[:min(count, due)])
	series.each = each
	return ui.Push(series)
}
