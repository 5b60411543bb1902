package app

import (
	"errors"
	"path/filepath"
	"slices"

	"minofall/internal/base/disk"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/files/media"
	"minofall/internal/files/store"
	"minofall/internal/game/records"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// Files is everything that the game keeps on disk. It is opened before the window, whose size is a setting.
type Files struct {
	Settings     *config.Settings
	Rules        config.RuleFolder
	Skins        *config.SkinFolder
	Store        *store.Store
	Translations config.TranslationFolder

	dirs         disk.Dirs
	tunes        media.Folder
	writer       *disk.Writer
	settingsFile *config.File
}

// OpenFiles reads the settings and the game in progress. override may change settings for this
// run alone. wake is called, from any goroutine, when there is something new to show.
func OpenFiles(dirs disk.Dirs, override func(*config.Settings), wake func()) *Files {
	f := &Files{Rules: config.Rules(dirs), Skins: config.OpenSkins(dirs), dirs: dirs, writer: disk.NewWriter(wake)}
	f.tunes = media.Tunes(dirs.Music())
	f.Translations = config.Translations(dirs)
	f.Rules.NotUTF8 = func(path string) { f.writer.Report(disk.NotUTF8, filepath.Base(path)) }
	f.Store = store.Open(dirs, f.writer, records.NewSummariser())
	f.Store.Learning() // read in the background, for the title screen's Learn card
	f.settingsFile = config.OpenFile(dirs, f.writer)
	f.Settings = f.settingsFile.Load()
	override(f.Settings)
	f.settingsFile.Accept(f.Settings)
	return f
}

// SaveSettings writes the settings that have changed.
func (f *Files) SaveSettings() { f.settingsFile.Save(f.Settings) }

// Flush waits until nothing is left to read or write.
func (f *Files) Flush() { f.writer.Flush() }

// Unsaved tries the failed writes once more, and returns how many games would be lost by quitting.
// A game in progress counts if what it has handed to its autosave is not all on disk.
func (f *Files) Unsaved() (games int) { return f.Store.Unsaved() }

// Close waits for every write, and tries once more those that failed. Its error names what is lost, and why.
func (f *Files) Close() error {
	defer f.writer.Close()
	return errors.Join(f.Store.Close(), f.settingsFile.Close())
}

// reportFiles tells the player what has happened to their files since the last turn.
func (a *App) reportFiles() {
	for _, fault := range a.files.writer.Faults() {
		a.env.Warn(a.env.Trf(faultMessage(fault.Kind), fault.Detail))
	}
	if dir := a.files.Store.SavedScreenshot(); dir != "" {
		a.env.Notices.Inform(a.env.Trf("Screenshot saved in {{.}}", dir))
	}
}

// warnOnce gives a warning only the first time in a run, whatever the language.
func (a *App) warnOnce(m i18n.Msg, detail string) {
	if key := string(m) + detail; !slices.Contains(a.warned, key) {
		a.warned = append(a.warned, key)
		a.env.Warn(a.env.Trf(m, disk.ValidUTF8(detail)))
	}
}

func (a *App) drawSaveFailure(c *ui.Canvas) {
	if a.files.writer.Failing() {
		corner, ink := c.Body().Inset(ui.Gap, 2), ui.Small().In(scene.Danger).Strong().Right()
		ink.Backed = true
		c.Line(&corner, c.Tr("Not saving"), ink)
	}
}

func faultMessage(kind disk.FaultKind) i18n.Msg {
	switch kind {
	case disk.BadSetting:
		return "A setting was ignored. {{.}}"
	case disk.SetAside:
		return "A damaged file was set aside as {{.}}"
	case disk.TooNew:
		return "{{.}} is from a newer version of Minofall, and was left as it is"
	case disk.NotUTF8:
		return "{{.}} is not UTF-8, and was read as Windows-1252. If its text looks wrong, mend it and save it as UTF-8"
	case disk.OriginalKept:
		return "The settings are saved as UTF-8. The file as it was is kept as {{.}}"
	case disk.CannotRead:
		return "Cannot read {{.}}"
	default:
		return "Cannot save {{.}}"
	}
}
