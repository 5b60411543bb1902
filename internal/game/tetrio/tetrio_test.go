package tetrio_test

import (
	"testing"

	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/tetrio"
)

// reopen stores a game's journal, and opens it again with its hashes checked.
func reopen(t *testing.T, game *tetrio.Replay) *play.Viewer {
	t.Helper()
	data, err := replay.Encode(game.Journal)
	if err != nil {
		t.Fatal(err)
	}
	journal, tail, err := replay.Decode(data)
	if err != nil || tail != replay.Whole {
		t.Fatal(tail, err)
	}
	if end, err := play.Finish(journal); err != nil || !end.Battle.Over() {
		t.Fatalf("the journal does not play to an end: %v", err)
	}
	viewer, err := play.Watch(journal)
	if err != nil {
		t.Fatal(err)
	}
	return viewer
}
