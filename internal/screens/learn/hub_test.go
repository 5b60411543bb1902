package learn

import (
	"testing"
	"time"

	"minofall/internal/base/disk"
	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

func TestEachTileHasItsOwnBackdrop(t *testing.T) {
	writer := disk.NewWriter(func() {})
	defer writer.Close()
	saved := store.Open(disk.Locate(t.TempDir()), writer, nil)
	defer saved.Close()
	hub := NewHub(&ui.Env{Translator: new(i18n.Translator)}, Deps{Progress: saved.Learning(), Mistakes: saved, Clock: time.Now}).(*hubScreen)
	owners := map[scene.Backdrop]i18n.Msg{}
	for _, e := range hub.entries {
		if other, taken := owners[e.backdrop]; taken {
			t.Errorf("%s and %s share a backdrop", other, e.title)
		}
		owners[e.backdrop] = e.title
	}
}
