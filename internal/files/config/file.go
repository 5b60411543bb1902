package config

import (
	"fmt"
	"path/filepath"

	"minofall/internal/base/disk"
)

// File is settings.toml while the game runs. Call its methods from one goroutine.
type File struct {
	dirs   disk.Dirs
	writer *disk.Writer
	// baseline is the settings as last loaded, accepted or saved. Save writes what differs from it.
	baseline []entry
	// unsaved holds the changes that are not on disk yet. Only the writer's tasks use it.
	unsaved []entry
	// writeErr is the result of the latest write. Only the writer's tasks use it.
	writeErr error
}

// OpenFile returns the settings file, without reading it yet.
func OpenFile(dirs disk.Dirs, writer *disk.Writer) *File {
	return &File{dirs: dirs, writer: writer, baseline: Default().entries()}
}

// Load reads the settings. Anything wrong in the file is reported as a fault, and takes its default.
func (f *File) Load() *Settings {
	found, _ := f.read()
	name := filepath.Base(f.dirs.SettingsFile())
	if found.text.Windows1252 {
		f.writer.Report(disk.NotUTF8, name)
	}
	for _, fault := range found.faults {
		f.writer.Report(disk.BadSetting, name+":"+fault)
	}
	f.Accept(found.settings)
	return found.settings
}

// contents is what the file holds: its text, the settings in it, and a message for each bad line.
type contents struct {
	text     disk.Text
	settings *Settings
	faults   []string
}

// read returns no text and the default settings unless the file can be used.
func (f *File) read() (contents, disk.State) {
	found := contents{settings: Default()}
	state := f.writer.LoadText(f.dirs.SettingsFile(), func(text disk.Text) error {
		settings, faults, err := parseSettings(text.UTF8)
		if err == nil {
			found = contents{text, settings, faults}
		}
		return err
	})
	return found, state
}

// Accept treats these settings as already saved, so that Save writes only later
// changes. This keeps command-line flags out of the file.
func (f *File) Accept(settings *Settings) { f.baseline = settings.entries() }

// Save queues a write of the settings that have changed. The write edits the file's
// current text, which keeps the player's comments and any changes by another copy of the game.
func (f *File) Save(settings *Settings) {
	now := settings.entries()
	changes := changesBetween(f.baseline, now)
	f.baseline = now
	f.writer.Enqueue(func() {
		f.unsaved = append(f.unsaved, changes...)
		if len(f.unsaved) > 0 || !disk.Exists(f.dirs.SettingsFile()) {
			f.write()
		}
	})
}

func (f *File) write() {
	disk.WithLock(f.dirs.Config, func() {
		found, state := f.read()
		if !state.Writable() {
			return
		}
		text := found.text
		if len(text.UTF8) == 0 {
			text.UTF8 = Default().fileText()
		}
		path := f.dirs.SettingsFile()
		f.writeErr = f.keepOriginal(text)
		if f.writeErr == nil {
			f.writeErr = disk.WriteText(path, applyChanges(text.UTF8, f.unsaved))
		}
		if f.writer.CheckWrite(path, f.writeErr) {
			f.unsaved = nil
		}
	})
}

// keepOriginal copies a file that was read as Windows-1252. If that was the wrong guess,
// saving it as UTF-8 garbles it, and the copy is the way back.
func (f *File) keepOriginal(text disk.Text) error {
	if !text.Windows1252 {
		return nil
	}
	path, err := disk.WriteOnce(f.dirs.SettingsFile()+".original", text.Raw)
	if err != nil {
		return err
	}
	f.writer.Report(disk.OriginalKept, filepath.Base(path))
	return nil
}

// Close tries once more to write any changes that are waiting, and returns an error if the write fails.
func (f *File) Close() (lost error) {
	f.writer.Do(func() {
		if len(f.unsaved) > 0 {
			f.write()
		}
		if len(f.unsaved) > 0 && f.writeErr != nil {
			cause := disk.FileError(f.dirs.SettingsFile(), f.writeErr)
			lost = fmt.Errorf("changes to the settings could not be saved: %w", cause)
		}
	})
	return lost
}
