package progress

import (
	"slices"

	"minofall/internal/game/seat"
)

const (
	// ReplaysOfMode is how many of each mode's latest replays are worth measuring.
	ReplaysOfMode = 30
	// mostSeen leaves room for old games that are imported, and for replays that are deleted.
	mostSeen = 3 * ReplaysOfMode
	// Only the latest games are reviewed unasked, since a review takes seconds.
	mostUnreviewed = 5
)

// Replay is a file that has been looked at.
type Replay struct {
	File string `json:"file"`
	// Digest tells a copy under another name. It is empty unless the game is the player's own, and was measured.
	Digest   string `json:"digest,omitempty"`
	Imported bool   `json:"imported,omitempty"`
}

// HasSeen reports whether a replay has been looked at.
func (p *Profile) HasSeen(mode seat.Mode, file string) bool {
	return slices.ContainsFunc(p.Seen[mode], func(r Replay) bool { return r.File == file })
}

// Add notes a replay, and counts its game if it has a digest. It reports whether the game was new.
func (p *Profile) Add(mode seat.Mode, r Replay, game *Game) (counted bool) {
	if p.HasSeen(mode, r.File) {
		return false
	}
	counted = r.Digest != "" && !p.hasCounted(r.Digest)
	p.Seen[mode] = latest(append(p.Seen[mode], r), mostSeen)
	if !counted {
		return false
	}
	p.Games, p.Imported = p.Games+1, p.Imported+oneIf(r.Imported)
	for skill, tally := range game.Tallies {
		if tally.Of > 0 {
			samples := slices.Concat(p.Played[skill], []sample{{tally, game.Started, r.Imported}})
			slices.SortStableFunc(samples, func(a, b sample) int { return a.Started.Compare(b.Started) })
			p.Played[skill] = scaleOf(skill).recent(samples)
		}
	}
	if game.Pieces < mostPieces {
		p.Unreviewed = latest(append(p.Unreviewed, r.File), mostUnreviewed)
	}
	p.noteRatings(DayOf(game.Started))
	return true
}

// GamesPlayed returns how many games the player has played, given how many the records count. Those leave out
// imports, while the profile leaves out old games.
func (p *Profile) GamesPlayed(recorded int) int { return max(p.Games, recorded+p.Imported) }

func (p *Profile) hasCounted(digest string) bool {
	for _, seen := range p.Seen {
		if slices.ContainsFunc(seen, func(r Replay) bool { return r.Digest == digest }) {
			return true
		}
	}
	return false
}

// Reviewed takes a replay off the list of those that wait for a review.
func (p *Profile) Reviewed(file string) {
	p.Unreviewed = slices.DeleteFunc(p.Unreviewed, func(waiting string) bool { return waiting == file })
}

// Rename says who the player is in imported games. A new name forgets those games, so that they are measured again.
func (p *Profile) Rename(name string) {
	if name == p.Name {
		return
	}
	for mode, seen := range p.Seen {
		p.Seen[mode] = slices.DeleteFunc(seen, func(r Replay) bool { return r.Imported })
	}
	for skill, samples := range p.Played {
		p.Played[skill] = slices.DeleteFunc(samples, func(s sample) bool { return s.Imported })
	}
	if p.Imported > 0 {
		p.History = nil // it was partly someone else's
	}
	p.Name, p.Games, p.Imported = name, p.Games-p.Imported, 0
}
