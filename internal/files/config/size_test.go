package config_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/base/disk"
	"minofall/internal/base/disk/disktest"
	"minofall/internal/files/config"
	"minofall/internal/scene/control"
)

func padSections(pads int) string {
	var text strings.Builder
	for pad := range pads {
		fmt.Fprintf(&text, "[pads.%032x]\nhold = 'x'\n", pad)
	}
	return text.String()
}

func TestEveryOneOfManyPadSectionsIsReadAndSaved(t *testing.T) {
	const pads = 2000
	bind := func(button control.Control) func(*config.Settings) {
		return func(s *config.Settings) {
			for pad := range pads {
				config.PadBindings(&s.Controls,
					fmt.Sprintf("%032x", pad))[control.Hold] = [control.MaxBindings]control.Control{button}
			}
		}
	}
	f := withSettings(t, padSections(pads))
	f.wantSettings(bind(control.PadX))
	f.change(bind(control.PadY))
	f.wantSettings(bind(control.PadY))
}

func TestAFileThatIsNotReadToItsEndSaysSo(t *testing.T) {
	f := withSettings(t, strings.Repeat("[sound]\n", 50_000)+"muted = true\n")
	f.wantSettings(noChange, disktest.Fault(disk.BadSetting, "settings.toml:50001: the file has too many"))
}

func TestASaveNeverMakesTheFileTooLargeToRead(t *testing.T) {
	text := strings.Repeat("#", 1<<20)
	f := withSettings(t, text)
	f.run(func(file *config.File, writer *disk.Writer) {
		settings := file.Load()
		mute(settings)
		file.Save(settings)
		f.WantFaults(writer, disktest.Fault(disk.CannotWrite, "limit of 1 MB"))
	})
	if f.Read(settingsFile) != text {
		t.Error("the file has changed")
	}
}

func BenchmarkListingRules(b *testing.B) {
	for _, files := range []int{250, 1000} {
		b.Run(fmt.Sprint(files, "-files"), func(b *testing.B) {
			dirs := disk.Locate(b.TempDir())
			err := disk.Replace(filepath.Join(dirs.Rules(), "shared.toml"), []byte("base = 'retro'"))
			for i := range files {
				err = errors.Join(err,
					os.WriteFile(filepath.Join(dirs.Rules(), fmt.Sprint(i, ".toml")), []byte("base = 'shared'"), 0o600))
			}
			for b.Loop() {
				if sets := config.Rules(dirs).All(); err != nil || sets[files].Err != nil {
					b.Fatal(err, sets[files].Err)
				}
			}
		})
	}
}

// BenchmarkPadSections loads the settings, changes every pad's bindings and saves them.
func BenchmarkPadSections(b *testing.B) {
	for _, pads := range []int{500, 2000} {
		b.Run(fmt.Sprint(pads, "-pads"), func(b *testing.B) {
			dirs, writer := disk.Locate(b.TempDir()), disk.NewWriter(func() {})
			defer writer.Close()
			for b.Loop() {
				err := os.WriteFile(dirs.SettingsFile(), []byte(padSections(pads)), 0o600)
				file := config.OpenFile(dirs, writer)
				settings := file.Load()
				for _, bindings := range settings.Controls.Pads {
					bindings[control.Hold][0] = control.PadY
				}
				file.Save(settings)
				err = errors.Join(err, file.Close())
				if err != nil || len(settings.Controls.Pads) != pads {
					b.Fatal(err, len(settings.Controls.Pads))
				}
			}
		})
	}
}
