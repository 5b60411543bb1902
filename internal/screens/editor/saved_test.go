package editor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/base/disk"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func saveAs(r *apptest.Rig, name string) {
	r.Click("Save")
	r.Chord(control.SelectAll)
	r.Paste(name)
	r.Tap("Enter")
	r.Settle()
}

func openList(r *apptest.Rig) {
	r.Click("Open")
	r.Settle()
}

func savedFiles(r *apptest.Rig) []string {
	paths, _ := filepath.Glob(filepath.Join(r.Dirs.Data, "positions", "*.toml"))
	return paths
}

func TestSaveOpenReplaceAndDelete(t *testing.T) {
	const name = `../开局\con: {{.}} 😀`
	r := openEditor(t)
	r.Tap("Enter")
	setQueue(r, "ti")
	saveAs(r, name)
	r.Expect("editor", name, "Position saved")
	r.Click("Mirror")
	saveAs(r, name)
	r.Expect("confirm", "Replace the saved position?")
	r.Tap("Enter")
	r.Expect("editor", "Not saved")

	r.Relaunch()
	r.Open("Learn")
	r.Open("Editor")
	openList(r)
	r.Click(name)
	expectStack(r, "X.........")
	expectComment(r, "#Q=[](T)I")
	r.Click("Mirror")
	saveAs(r, name)
	r.Tap("Right Enter")
	r.Settle()
	openList(r)
	expectStack(r, ".........X")
	if files := savedFiles(r); len(files) != 1 {
		t.Fatalf("the files are %q", files)
	}

	r.Tap("Delete Right Enter")
	r.Settle()
	r.Expect("positions", "Nothing is saved yet")
	r.Tap("Esc")
	r.Expect("editor", "Not saved")
	if len(savedFiles(r)) != 0 {
		t.Error("the file is still there")
	}
}

func TestEveryPageIsSaved(t *testing.T) {
	const rising = "v115@Rhg0IeF8DeB8AeG8xJLvhBA4BAAA"
	r := openEditor(t)
	r.Paste(rising)
	saveAs(r, "rise")
	r.Click("New")
	openList(r)
	r.Tap("Enter")
	r.Click("Copy all pages")
	if r.Clipboard.Holds != rising {
		t.Errorf("copied %q", r.Clipboard.Holds)
	}
}

func TestFilesAsFoundOnDisk(t *testing.T) {
	for _, c := range []struct {
		name, old, new, shown string
		opens                 bool
	}{
		{"saved by Notepad", "version", "\ufeffversion", "mine", true},
		{"not TOML", "[[page]]", "[[page", "set aside", false},
		{"newer", "version = 1", "version = 3", "newer version", false},
		{"a short row", "X.........", "X..", "row 1 has 3 cells", false},
		{"unknown rules", "modern", "future", "no rules named", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := openEditor(t)
			r.Tap("Enter")
			saveAs(r, "mine")
			path := savedFiles(r)[0]
			data, _ := os.ReadFile(path)
			text := strings.ReplaceAll(strings.Replace(string(data), c.old, c.new, 1), "\n", "\r\n")
			if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			openList(r)
			r.Tap("Enter")
			if c.opens {
				r.Expect("editor", c.shown)
				return
			}
			r.Expect("positions", c.shown)
			r.Tap("Esc")
			saveAs(r, "mine")
			if c.shown == "set aside" {
				path += ".damaged"
			}
			if kept, _ := os.ReadFile(path); string(kept) != text {
				t.Error("the file was replaced unasked")
			}
		})
	}
}

func TestAFailedSaveSaysSo(t *testing.T) {
	r := openEditor(t)
	if err := os.WriteFile(filepath.Join(r.Dirs.Data, "positions"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r.Tap("Enter")
	saveAs(r, "mine")
	// The warning that the folder cannot be read may come first.
	r.Until("the warning", func() bool { return r.Shows("Cannot save mine") })
	r.Expect("editor", "Not saved")
}

func TestPaintingGoesOnWhileTheDiskIsBusy(t *testing.T) {
	r := openEditor(t)
	r.Tap("Enter")
	disk.WithLock(filepath.Join(r.Dirs.Data, "positions"), func() {
		r.Click("Save")
		r.Paste("mine")
		r.Tap("Enter")
		r.Click("Mirror")
		r.Wait(100)
		if r.Shows("Position saved") {
			t.Error("it is called saved before it is on disk")
		}
	})
	r.Settle()
	r.Expect("editor", "Position saved", "Not saved")
	r.Click("Undo")
	if r.Shows("Not saved") {
		t.Error("the position that was saved counts as changed")
	}
	r.Click("Redo")
	openList(r)
	expectStack(r, "X.........")
}
