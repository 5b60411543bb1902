package settings_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"minofall/internal/scene/sound"
	"minofall/internal/screens/app/apptest"
)

func TestAPlayersTuneIsChosenHeardAndKept(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	folder := r.Dirs.Music()
	expect := func(shown string, want sound.Playlist) {
		t.Helper()
		r.Expect("sound", shown)
		if got := r.Draw().Sound; got.Playlist != want || !got.Music {
			t.Errorf("with %s, the sound is %+v", shown, got)
		}
	}
	r.Open("Settings")
	r.Click("Sound")
	r.Tap("End Right")
	expect("The game's own", sound.Playlist{})
	r.Expect("sound", "Add your own Ogg, MP3 or FLAC files to")

	const name = `100%s {{.}} 'x'.OGG`
	if err := errors.Join(
		os.Mkdir(folder, 0o700),
		os.WriteFile(filepath.Join(folder, name), nil, 0o600),
		os.WriteFile(filepath.Join(folder, "cover.png"), nil, 0o600),
	); err != nil {
		t.Fatal(err)
	}
	r.Tap("Left")
	expect("Shuffle", sound.Playlist{Folder: folder, Name: "shuffle"})
	r.Tap("Left")
	expect(name, sound.Playlist{Folder: folder, Name: name})

	r.MusicFault = errors.New(name + ": it is empty")
	r.Wait(1)
	r.Expect("sound", "Cannot play your music. "+name+": it is empty")
	r.Relaunch()
	if got := r.Draw().Sound.Playlist.Name; got != name {
		t.Errorf("the tune is now %q", got)
	}
}
