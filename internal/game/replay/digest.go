package replay

import (
	"fmt"
	"hash/fnv"
)

// Digest names one seat's game by its content: how it began, and its player's commands. It leaves out rulings, which
// may come late, and whatever depends on how the journal was saved. So a game keeps its digest when it is filed.
// It is "" for a journal that cannot be upgraded. Digests are stored, so their recipe must never change.
func (j *Journal) Digest(seat int) string {
	j, err := j.Upgraded()
	if err != nil {
		return ""
	}
	h, sum := &j.Header, fnv.New64a()
	bytes := fmt.Appendf(nil, "%q %d %d %d %q %q", h.RulesID, h.Seed, h.Goal, h.Level, h.Board, h.Queue)
	sum.Write(bytes)
	for r := range j.RecordsOf(seat, Offset{}) {
		if r.Kind == Commanded && !r.Command.Verb.FromReferee() {
			bytes = r.appendTo(bytes[:0], 0)
			sum.Write(bytes)
		}
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}
