package apptest

import (
	"path/filepath"

	"minofall/internal/files/store"
	"minofall/internal/game/tetrio/tetriotest"
)

// Downloads makes the folder that Import starts in. It has two matches of Ana's, one of them with a
// round that disagrees with its counts, a file that is refused, and a folder with a solo game.
func (r *Rig) Downloads() (folder string) {
	folder = filepath.Join(r.TempDir(), "downloads")
	drops := tetriotest.Drops
	wrong, unknown := drops("Ana", 3, "winner"), drops("Ana", 3, "clear")
	wrong.Lines, unknown.Options = 2, tetriotest.Object{"kickset": "ARS"}
	for name, data := range map[string][]byte{
		"duel.ttrm": tetriotest.Duel("Bo", "Ana"),
		"partly.ttrm": tetriotest.Old("2023-01-02T03:04:05Z",
			[]*tetriotest.Stream{drops("Ana", 5, "topout"), drops("Wolfeschlegelsteinhausen", 6, "winner")},
			[]*tetriotest.Stream{wrong, drops("Wolfeschlegelsteinhausen", 2, "topout")},
			[]*tetriotest.Stream{drops("Ana", 4, "topout"), drops("Wolfeschlegelsteinhausen", 2, "winner")}),
		"other kicks.ttr": tetriotest.New("2026-01-03T00:00:00Z", []*tetriotest.Stream{unknown}),
		"more/solo.ttr":   tetriotest.Old("2022-01-02T03:04:05Z", []*tetriotest.Stream{drops("Cy", 9, "clear")}),
	} {
		WriteFile(r, filepath.Join(folder, name), string(data))
	}
	r.Store.ChangeImportChoices(func(c *store.ImportChoices) { c.Folder = folder })
	r.Settle()
	return folder
}

// tourImport goes from the title screen through an import, and back.
func (r *Rig) tourImport(see func(screen, state string)) {
	folder := r.Downloads()
	r.Open("Replays")
	r.Settle()
	r.Open("Import")
	r.AwaitWords("duel.ttrm")
	see("import", "")
	r.Tap("Enter")
	r.AwaitScreen("own-name")
	see("own-name", "")
	r.Tap("Enter")
	r.AwaitScreen("imported")
	see("imported", "refused")
	r.Tap("Esc")
	r.Drop(filepath.Join(folder, "more"))
	r.AwaitScreen("imported")
	see("imported", "")
	r.Tap("Esc Down End")
	see("replays", "imported")
	r.Drop(filepath.Join(folder, "duel.ttrm"))
	r.AwaitScreen("viewer")
	r.Wait(2000)
	see("viewer", "imported")
	r.Tap("Esc Esc")
}
