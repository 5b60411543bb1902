package config_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"

	"minofall/internal/base/disk"
	"minofall/internal/base/disk/disktest"
	"minofall/internal/files/config"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

const settingsFile = "settings.toml"

type folder struct{ disktest.Folder }

func newFolder(t *testing.T) folder { return folder{disktest.NewFolder(t)} }

// run opens the settings file, as one run of the game does, and closes it after use.
func (f folder) run(use func(*config.File, *disk.Writer)) {
	writer := disk.NewWriter(func() {})
	defer writer.Close()
	file := config.OpenFile(disk.Locate(f.Dir), writer)
	defer file.Close()
	use(file, writer)
}

func withSettings(t *testing.T, text string) folder {
	f := newFolder(t)
	f.Write(settingsFile, text)
	return f
}

// wantSettings starts the game afresh, and fails unless it finds the defaults with these changes.
func (f folder) wantSettings(change func(*config.Settings), faults ...disk.Fault) {
	f.Helper()
	want := config.Default()
	change(want)
	f.run(func(file *config.File, writer *disk.Writer) {
		f.Helper()
		if diff := cmp.Diff(want, file.Load()); diff != "" {
			f.Error(diff)
		}
		f.WantFaults(writer, faults...)
	})
}

// change is one run of the game in which the player changes settings.
func (f folder) change(change func(*config.Settings)) {
	f.run(func(file *config.File, _ *disk.Writer) {
		settings := file.Load()
		change(settings)
		file.Save(settings)
	})
}

func (f folder) wantStrictTOML() {
	f.Helper()
	f.Must(toml.Unmarshal([]byte(f.Read(settingsFile)), new(map[string]any)))
}

func noChange(*config.Settings) {}

func mute(s *config.Settings) { s.Sound.Muted = true }

// changeEveryKind changes a setting of every kind. The golden settings file holds exactly these changes.
func changeEveryKind(s *config.Settings) {
	s.Language, s.Game.Mode, s.Game.Rules, s.Game.Goal, s.Game.Gravity = "zh-Hant", seat.Dig, `café "#1"`, 18, false
	s.Versus.Seats[1], s.Versus.Handicap = "7", -3
	s.Handling[0].DAS, s.Handling[0].ARR, s.Handling[1].HoldOnEntry = 100, 0, true
	s.Window.Width, s.Window.Height, s.Video.Fullscreen, s.Video.FrameCap = 1280, 720, true, 144
	s.Look.Style.Theme, s.Look.Effects, s.Sound.EffectsVolume, s.Controls.DeadZone = scene.HighContrast, 40, 30, 25
	s.Controls.Keyboard[control.Hold] = [control.MaxBindings]control.Control{control.KeyLeftCtrl, 300}
	s.Controls.RightKeys[control.TurnHalf] = [control.MaxBindings]control.Control{}
	config.PadBindings(&s.Controls,
		"03005e04")[control.HardDrop] = [control.MaxBindings]control.Control{control.PadY, control.RightTrigger}
}

func TestTheFirstFileIsStrictTOMLAndHoldsTheDefaults(t *testing.T) {
	f := newFolder(t)
	f.change(noChange)
	f.wantStrictTOML()
	f.wantSettings(noChange)
}

func TestChangesComeBackFromAnyStartingFile(t *testing.T) {
	for _, text := range []string{"", "# Mine", "version = 1", "[sound]\n[look]\ngrid = true"} {
		f := withSettings(t, text)
		f.change(changeEveryKind)
		f.wantStrictTOML()
		f.wantSettings(changeEveryKind)
	}
}

func TestEachBadValueFallsBackAloneAndIsNamed(t *testing.T) {
	f := newFolder(t)
	f.change(noChange)
	text := f.Read(settingsFile) + "bot = 'bot'" // the last line shows that the rest is still read
	withBot := func(s *config.Settings) { s.Bots = []config.OutsideBot{{Name: "bot", Command: []string{"bot"}}} }
	keys := regexp.MustCompile(`(?m)^(\w+) = (.*)$`).FindAllStringSubmatchIndex(text, -1)
	if len(keys) < 90 {
		t.Fatalf("the file has only %d keys", len(keys))
	}
	for i, at := range keys[:len(keys)-1] {
		bad := []string{"-99.5", `"unclosed`, `["Esc", 1]`, "", `""`}[i%5]
		if bad == text[at[4]:at[5]] || text[at[2]:at[3]] == "stun" {
			bad = "-99.5" // this key takes an empty text
		}
		f.Write(settingsFile, text[:at[4]]+bad+text[at[5]:])
		f.wantSettings(withBot, disktest.Fault(disk.BadSetting, text[at[2]:at[3]]+" must be"))
	}
}

func TestMistakesAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"[handling]\ndas = 1001":              "settings.toml:4: handling.das must be a whole number from 0 to 1000",
		"[handling]\ndass = 1":                `settings.toml:4: there is no setting "handling.dass"`,
		"[handling\ndas = 167":                "settings.toml:3: a section's name must look like [handling]",
		"[handling]\ndas = 1\ndas = 167":      "settings.toml:4: handling.das is set again on line 5",
		"[video]\nframe_cap = 5":              "0 for no cap",
		"[keyboard]\nhold = ['C', 'Esc']":     "keyboard.hold must be",
		"[keyboard]\nhold = ['C',\n[look]":    "keyboard.hold must be",
		"[bots]\nmine = []":                   `the bot "mine" must be`,
		"[bots]\nmine = \"C:\\tools\\b.exe\"": `'C:\bots\bot.exe'`,
	} {
		t.Run(text, func(t *testing.T) {
			withSettings(t, "[sound]\nmuted = true\n"+text).wantSettings(mute, disktest.Fault(disk.BadSetting, want))
		})
	}
	withSettings(t, "language = klingon").wantSettings(noChange,
		disktest.Fault(disk.BadSetting, "language must be one of"))
}

func TestSettingsMeanTheSameHoweverTheyWereSavedOrSpelt(t *testing.T) {
	const text = "Language = 'ZH_HANS'\n[Game]\nrules = \"café\"\nMODE = \"Sprint\"\n[handling-2]\nDAS-Pause = 20.0\n" +
		"arr = '5'\nturn_on_entry = 'True'\n[keyboard]\nhold = 'left shift'\nleft = [\n  'j', # mine\n]\n"
	spelt := func(s *config.Settings) {
		s.Language, s.Game.Rules, s.Game.Mode, s.Handling[1].DASPause = "zh-Hans", "café", seat.Sprint, 20
		s.Handling[1].ARR, s.Handling[1].TurnOnEntry = 5, true
		s.Controls.Keyboard[control.Hold] = [control.MaxBindings]control.Control{control.KeyLeftShift}
		s.Controls.Keyboard[control.MoveLeft] = [control.MaxBindings]control.Control{control.KeyA + 'j' - 'a'}
	}
	for name, form := range notepadForms(text) {
		t.Run(name, func(t *testing.T) {
			f := withSettings(t, form)
			if name == "ANSI" {
				f.wantSettings(spelt, disktest.Fault(disk.NotUTF8, settingsFile))
			} else {
				f.wantSettings(spelt)
			}
			f.change(mute)
			f.wantSettings(func(s *config.Settings) { spelt(s); mute(s) })
		})
	}
}

func TestASaveKeepsWhatThePlayerWrote(t *testing.T) {
	f := withSettings(t, `# Mine.
video = { width = 800, height = 600 }
[game]
  rules = "it's #1"   # Don't touch.
level = oops
[keyboard]
hold = [ # First.
  "C", # Second.
] # Third.
[future]
thing = 1
`)
	change := func(s *config.Settings) {
		s.Game.Rules, s.Game.Goal, s.Window.Width, s.Window.Height = "retro", 5, 900, 600
		s.Controls.Keyboard[control.Hold] = [control.MaxBindings]control.Control{control.KeyV}
	}
	f.change(change)
	if diff := cmp.Diff(`# Mine.
video = { width = 800, height = 600 }
[game]
  rules = "retro"   # Don't touch.
goal = 5
level = oops
[keyboard]
# First.
# Second.
hold = ["V"] # Third.
[future]
thing = 1

[video]
width = 900
`, f.Read(settingsFile)); diff != "" {
		t.Error(diff)
	}
	f.wantSettings(change, disktest.Fault(disk.BadSetting, "game.level"),
		disktest.Fault(disk.BadSetting, "future.thing"))
}

func TestEffectStrengthIsZeroUnderReducedMotion(t *testing.T) {
	for look, want := range map[config.Look]float32{
		{Effects: 100}: 1, {Effects: 25}: 0.25, {Effects: 100, ReducedMotion: true}: 0,
	} {
		if got := look.EffectStrength(); got != want {
			t.Errorf("%+v gives %v, want %v", look, got, want)
		}
	}
}

func TestFlagsDoNotPersist(t *testing.T) {
	f := newFolder(t)
	f.run(func(file *config.File, _ *disk.Writer) {
		settings := file.Load()
		settings.Video.Fullscreen = true
		file.Accept(settings)
		mute(settings)
		file.Save(settings)
	})
	f.wantSettings(mute)
}

func TestTwoCopiesKeepEachOthersSettings(t *testing.T) {
	f := newFolder(t)
	f.change(func(s *config.Settings) {
		f.change(mute)
		s.Look.Ghost = false
	})
	f.wantSettings(func(s *config.Settings) { s.Sound.Muted, s.Look.Ghost = true, false })
}

func TestAPadsSectionStartsFromTheSharedBindingsAndCanBeRemoved(t *testing.T) {
	f := withSettings(t, "[pads.03AB]\nhold = 'x'\n[pad]\nhard_drop = 'y'\n")
	anyPad := func(s *config.Settings) { s.Controls.Pad[control.HardDrop][0] = control.PadY }
	f.wantSettings(func(s *config.Settings) {
		anyPad(s)
		config.PadBindings(&s.Controls, "03ab")[control.Hold] = [control.MaxBindings]control.Control{control.PadX}
	})
	f.change(func(s *config.Settings) { s.Controls.Pads = nil })
	f.wantSettings(anyPad)
}

func TestBotsKeepTheirNamesAndSurviveASave(t *testing.T) {
	f := withSettings(t, "[Bots]\n\"Cold Clear\" = ['/opt/cc', '--fast']\nzz2.0 = 'C:\\tools\\zz.exe'\n")
	f.change(mute)
	f.wantSettings(func(s *config.Settings) {
		s.Sound.Muted, s.Bots = true, []config.OutsideBot{
			{Name: "Cold Clear", Command: []string{"/opt/cc", "--fast"}},
			{Name: "zz2.0", Command: []string{`C:\tools\zz.exe`}},
		}
	})
}

func TestDamagedSettingsAreSetAside(t *testing.T) {
	for _, text := range []string{"\x00\x00\x00\x00", "%PDF-1.7\n\xe2\xe3", strings.Repeat("#", 1<<20+1)} {
		f := withSettings(t, text)
		f.wantSettings(noChange, disktest.Fault(disk.SetAside, "settings.toml.damaged"))
		f.change(mute)
		f.wantSettings(mute)
		if f.Read("settings.toml.damaged") != text {
			t.Error("the damaged file has changed")
		}
	}
}

func TestNewerSettingsAreLeftAlone(t *testing.T) {
	const newer = "language = 'en'\nversion = 2\n"
	f := withSettings(t, newer)
	f.change(mute)
	f.wantSettings(noChange, disktest.Fault(disk.TooNew, settingsFile))
	if f.Read(settingsFile) != newer {
		t.Error("the file has changed")
	}
}

func TestLinkedSettingsStayLinked(t *testing.T) {
	elsewhere, f := withSettings(t, "# Mine."), newFolder(t)
	if err := os.Symlink(elsewhere.Path(settingsFile), f.Path(settingsFile)); err != nil {
		t.Skip(err)
	}
	f.change(mute)
	elsewhere.wantSettings(mute)
}

func TestGoldenSettingsStillOpen(t *testing.T) {
	f := newFolder(t)
	f.Must(os.CopyFS(f.Dir, os.DirFS("../store/testdata/v1")))
	f.wantSettings(func(s *config.Settings) {
		changeEveryKind(s)
		s.Bots = []config.OutsideBot{{Name: "Cold Clear", Command: []string{"/opt/cold-clear-2/cold-clear-2"}}}
	})
}
