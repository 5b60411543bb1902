package config

import (
	"errors"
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
	// unsaved holds the changes that are not on disk yet. Only the writer's jobs use it.
	unsaved []entry
	// writeErr is the result of the latest write. Only the writer's jobs use it.
	writeErr error
}

// OpenFile returns the settings file, without reading it yet.
func OpenFile(dirs disk.Dirs, writer *disk.Writer) *File {
	return &File{dirs: dirs, writer: writer, baseline: Default().entries()}
}

// Load reads the settings. Anything wrong in the file is reported as a fault, and takes its default.
func (f *File) Load() *Settings {
	text, err := disk.ReadText(f.dirs.SettingsFile())
	settings, faults, state := parseSettings(text.UTF8)
	if text, _ = f.usable(text, state, err); len(text.UTF8) == 0 {
		settings, faults = Default(), nil
	}
	if text.Windows1252 {
		f.writer.Report(disk.NotUTF8, filepath.Base(f.dirs.SettingsFile()))
	}
	for _, fault := range faults {
		f.writer.Report(disk.BadSetting, filepath.Base(f.dirs.SettingsFile())+":"+fault)
	}
	f.Accept(settings)
	return settings
}

// read returns the file's text, which is empty if there is none to use, and whether the file may be replaced.
func (f *File) read() (text disk.Text, writable bool) {
	text, err := disk.ReadText(f.dirs.SettingsFile())
	_, _, state := parseSettings(text.UTF8)
	return f.usable(text, state, err)
}

// usable is read for a file that has been read and parsed.
func (f *File) usable(text disk.Text, state settingsState, err error) (_ disk.Text, writable bool) {
	switch path := f.dirs.SettingsFile(); {
	case disk.IsMissing(path, err):
		return disk.Text{}, true
	case errors.Is(err, disk.ErrTextTooLarge) || state == settingsDamaged:
		return disk.Text{}, f.writer.SetAside(path)
	case err != nil:
		f.writer.ReportUnreadable(path, err)
		return disk.Text{}, false
	case state == settingsNewer:
		f.writer.Report(disk.TooNew, filepath.Base(path))
		return disk.Text{}, false
	}
	return text, true
}

// Accept treats these settings as already saved, so that Save writes only later
// changes. This keeps command-line flags out of the file.
func (f *File) Accept(settings *Settings) { f.baseline = settings.entries() }

// Save enqueues a write of the settings that have changed. The write edits the file's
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
		text, writable := f.read()
		if !writable {
			return
		}
		if len(text.UTF8) == 0 {
			text.UTF8 = Default().fileText()
		}
		path := f.dirs.SettingsFile()
		if f.writeErr = f.keepOriginal(text); f.writeErr == nil {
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
	path, alreadyKept := disk.PathFor(f.dirs.SettingsFile()+".original", text.Raw)
	if !alreadyKept {
		if err := disk.Replace(path, text.Raw); err != nil {
			return err
		}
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
			lost = fmt.Errorf("changes to the settings could not be saved: %w", disk.FileError(f.dirs.SettingsFile(), f.writeErr))
		}
	})
	return lost
}
