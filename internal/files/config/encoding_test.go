package config_test

import (
	"os"
	"path/filepath"
	"testing"

	"minofall/internal/base/disk"
	"minofall/internal/base/disk/disktest"
	"minofall/internal/files/config"
)

const withAStrayByte = "# \xff\n[game]\nrules = '窄井'\n"

func TestSettingsReadAsWindows1252AreKeptBeforeTheyAreRewritten(t *testing.T) {
	f := withSettings(t, withAStrayByte)
	f.Write("settings.toml.original", "an earlier one")
	f.run(func(file *config.File, writer *disk.Writer) {
		settings := file.Load()
		file.Save(settings)
		f.WantFaults(writer, disktest.Fault(disk.NotUTF8, settingsFile))
		if f.Read(settingsFile) != withAStrayByte {
			t.Error("opening the file changed it")
		}
		mute(settings)
		file.Save(settings)
		f.WantFaults(writer, disktest.Fault(disk.OriginalKept, "settings.toml-2.original"))
	})
	if f.Read("settings.toml-2.original") != withAStrayByte || f.Read("settings.toml.original") != "an earlier one" {
		t.Error("an original is lost")
	}
}

func TestSettingsAreNotRewrittenIfTheOriginalCannotBeKept(t *testing.T) {
	f := withSettings(t, withAStrayByte)
	f.Block("settings.toml.original")
	f.change(mute)
	if f.Read(settingsFile) != withAStrayByte {
		t.Error("the file has changed")
	}
}

func TestRuleFilesWhoseNamesAreNotUTF8StayApart(t *testing.T) {
	f := newFolder(t)
	folder := config.Rules(disk.Locate(f.Dir))
	f.Must(os.Mkdir(folder.Path(), 0o700))
	for name, text := range map[string]string{"a\xfe.toml": "field.width = 6", "a\xff.toml": "field.width = 7"} {
		if err := os.WriteFile(filepath.Join(folder.Path(), name), []byte(text), 0o600); err != nil {
			t.Skip(err) // some file systems take only UTF-8
		}
	}
	chosen := func(s *config.Settings) { s.Game.Rules = folder.Named("a\xff").ID }
	f.change(chosen)
	f.wantSettings(chosen)
	// The last is how the first release saved either name.
	for name, width := range map[string]int{"a\xfe": 6, "a\xff": 7, `a\xff`: 7, "a\ufffd": 6} {
		if set := folder.Named(name); set.Err != nil || set.Rules.Traits().Width != width {
			t.Errorf("%q gives %q: %v", name, set.ID, set.Err)
		}
	}
}
