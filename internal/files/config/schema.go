package config

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode"

	"minofall/core"
	"minofall/internal/files/media"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// section is one [table] of the file.
type section struct {
	name, help string
	keys       []key
}

type key struct {
	name  string
	value setting
	help  string
}

// schema lists the sections and keys of the file in order, each key tied to its field of s.
func (s *Settings) schema() []section {
	c := &s.Controls
	sections := []section{
		{"", "", []key{
			{"language", languageValue{&s.Language}, "auto follows the system."},
		}},
		{"game", "What Play starts.", []key{
			{"mode", oneOf(&s.Game.Mode, seat.SoloModes()...), "The mode."},
			{"rules", nameValue{&s.Game.Rules}, "A built-in rule set, or a file in the rules folder."},
			{"goal", intValue{&s.Game.Goal, UsualGoal, 10_000},
				"Lines, minutes or rows, by mode. -1 is the usual goal, and 0 an endless marathon."},
			{"level", intValue{&s.Game.Level, 0, 9998}, "The starting level. 0 is the first."},
			{"garbage", intValue{&s.Game.Garbage, 0, 24}, "Rows of starting garbage, where the rules offer it."},
			{"gravity", boolValue{&s.Game.Gravity}, "Whether pieces fall by themselves in Zen."},
			{"race", oneOf(&s.Game.Race.Rival, NoRival, BestRival, ChosenRival),
				"The replay that plays beside you in Sprint, Dig and Ultra."},
			{"race_replay", textValue{&s.Game.Race.Replay, "a file's name", emptyOr(checkPath)},
				"That replay: a file in the replays folder, or a whole path."},
			{"race_own_pieces", boolValue{&s.Game.Race.OwnPieces}, "Whether you get its pieces, which is unranked."},
			{"hold_to_restart", boolValue{&s.HoldToRestart},
				"Whether Restart must be held once a game is 20 seconds old. Sprint and Combo always restart at once."},
			{"fault_sound", boolValue{&s.OnFault.Sound}, "Whether a finesse fault makes a sound in Sprint."},
			{"fault_sound_elsewhere", boolValue{&s.OnFault.SoundElsewhere},
				"Whether it does in every other mode, versus and online too."},
			{"fault_restart", boolValue{&s.OnFault.Restart},
				"Whether a finesse fault restarts a Sprint. Nothing of that try is kept."},
			{"review_games", boolValue{&s.ReviewGames},
				"Whether the coach reviews your games in the background. It never does so during play."},
		}},
		{"versus", "What Versus starts.", []key{
			{"rules", nameValue{&s.Versus.Rules}, "The rule set."},
			{"left", nameValue{&s.Versus.Seats[0]},
				`"human", a computer strength from "1" to "10", or a name from [bots].`},
			{"right", nameValue{&s.Versus.Seats[1]}, "Likewise."},
			{"rounds", intValue{&s.Versus.Rounds, 1, 99}, "Rounds to win."},
			{"handicap", intValue{&s.Versus.Handicap, -12, 12},
				"Rows of starting garbage: below 0 for the left player, above for the right."},
			{"boost", intValue{&s.Versus.Boost, -100, 100}, "Percent added to one player's attack, likewise."},
		}},
		onlineSection(&s.Online),
		handlingSection("handling", "Timing, in milliseconds. Rule sets with timing of their own override it.",
			&s.Handling[0]),
		handlingSection("handling_2", "The same for the second person in versus.", &s.Handling[1]),
		{"video", "", []key{
			{"fullscreen", boolValue{&s.Video.Fullscreen}, "Whether the game fills the screen."},
			{"width", intValue{&s.Window.Width, 0, 16384}, "The window's size. 0 lets the game choose."},
			{"height", intValue{&s.Window.Height, 0, 16384}, "Likewise."},
			{"vsync", boolValue{&s.Video.VSync}, "Whether the hardware renderer waits for the display."},
			{"frame_cap", frameCapValue{intValue{&s.Video.FrameCap, 10, 1000}}, "The most frames a second."},
			{"frame_time", boolValue{&s.Video.Readout}, "Whether to show how long frames take to draw."},
		}},
		{"look", "", []key{
			{"theme", oneOf(&s.Look.Style.Theme, scene.Dark, scene.Light, scene.HighContrast), "The colours."},
			{"skin", nameValue{&s.Look.Skin},
				`"joined", "tiles", "flat", "pixel", "arcade", or a PNG in the skins folder.`},
			{"colour_blind", boolValue{&s.Look.Style.ColourBlind},
				"Piece colours that stay apart under colour blindness."},
			{"patterns", boolValue{&s.Look.Style.Patterns}, "A mark of its own on each piece."},
			{"ghost", boolValue{&s.Look.Ghost}, "Whether to show where the piece will land, if the rules allow it."},
			{"ghost_strength", intValue{&s.Look.GhostStrength, 10, 100}, "How strongly that is drawn, in percent."},
			{"grid", boolValue{&s.Look.Style.Grid}, "Lines in the well."},
			{"effects", intValue{&s.Look.Effects, 0, 100}, "The strength of effects, in percent."},
			{"reduced_motion", boolValue{&s.Look.ReducedMotion}, "Turns effects off, and makes menus jump into place."},
			{"backdrop", mediaValue{nameValue{&s.Look.Backdrop}, media.Scenery},
				`"scenery", "shuffle", or a picture in the backdrops folder.`},
			{"plain_backdrop", boolValue{&s.Look.Style.PlainBackdrop},
				"One colour in place of the scenery. High contrast always has that."},
			{"hint_bar", boolValue{&s.Look.HintBar}, "Whether the keys are named below a game."},
			{"side_figures", boolValue{&s.Look.SideFigures},
				"Whether the score, the clock and the like stand beside the well."},
			{"hide_answers", boolValue{&s.Look.HideAnswers},
				"Whether a review hides each better move until you have tried to find it."},
		}},
		{"sound", "", []key{
			{"effects", intValue{&s.Sound.EffectsVolume, 0, 100}, "The volume of effects, in percent."},
			{"music", intValue{&s.Sound.MusicVolume, 0, 100}, "The volume of music, in percent."},
			{"muted", boolValue{&s.Sound.Muted}, "Silences both."},
			{"tune", mediaValue{nameValue{&s.Sound.Tune}, media.GameMusic},
				`"game", "shuffle", or an Ogg, MP3 or FLAC file in the music folder.`},
		}},
		bindingsSection("keyboard",
			"Up to four keys an action, named by their place on a US keyboard. Esc always pauses.",
			&c.Keyboard, false),
		bindingsSection("keyboard_left", "The left half of a keyboard that two people share.", &c.LeftKeys, false),
		bindingsSection("keyboard_right", "The right half.", &c.RightKeys, false),
	}
	pad := bindingsSection("pad", "Any pad without a section of its own, in SDL's names. Start always pauses.",
		&c.Pad, true)
	pad.keys = append(pad.keys,
		key{"dead_zone", intValue{&c.DeadZone, 10, 90}, "The part of a stick's travel that does nothing, in percent."},
		key{"rumble", boolValue{&c.Rumble}, "Whether pads shake."})
	sections = append(sections, pad)
	for _, model := range slices.Sorted(maps.Keys(c.Pads)) {
		sections = append(sections, padSection(model, c.Pads[model]))
	}
	return sections
}

func checkPath(path string) error {
	const longest = 4096
	if len(path) > longest || strings.ContainsFunc(path, unicode.IsControl) {
		return errors.New("not a path")
	}
	return nil
}

func padSection(model string, b *control.Bindings) section {
	return bindingsSection("pads."+model, "One model of pad.", b, true)
}

func handlingSection(name, help string, h *core.Handling) section {
	return section{name, help, []key{
		{"das", intValue{&h.DAS, 0, 1000}, "How long a direction is held before it repeats."},
		{"arr", intValue{&h.ARR, 0, 1000}, "The time between repeats. 0 goes straight to the wall."},
		{"sdf", intValue{&h.SDF, 0, 1000}, "A soft drop is this many times gravity. 0 is instant."},
		{"das_pause", intValue{&h.DASPause, 0, 1000}, "How long the repeat waits after each drop."},
		{"drop_guard", intValue{&h.DropGuard, 0, 1000},
			"A hard drop this soon after a piece locks by itself is ignored."},
		{"turn_on_entry", boolValue{&h.TurnOnEntry}, "Whether a held turn button turns each piece as it enters."},
		{"hold_on_entry", boolValue{&h.HoldOnEntry}, "Whether a held hold button swaps each piece as it enters."},
		{"soft_drop_anew", boolValue{&h.SoftDropAnew}, "Whether soft drop must be pressed again for each piece."},
	}}
}

func bindingsSection(name, help string, b *control.Bindings, onPad bool) section {
	s := section{name: name, help: help}
	for a := control.MoveLeft; a <= control.LastAction; a++ {
		s.keys = append(s.keys, key{name: a.String(), value: bindingValue{b, a, onPad}})
	}
	return s
}
