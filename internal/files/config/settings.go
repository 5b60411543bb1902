// Package config reads and writes the files that a player may edit: settings, rule files, skins and translations.
package config

import (
	"minofall/core"
	"minofall/internal/files/media"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

const settingsVersion = 1

// UsualGoal in a GameChoice stands for whatever the mode and the rules suggest.
const UsualGoal = -1

// Settings is all that a player can choose. settings.toml says what each means.
type Settings struct {
	Language string
	Game     GameChoice
	Versus   VersusChoice
	Online   Online
	// HoldToRestart keeps an accidental key press from ending a long game.
	HoldToRestart bool
	OnFault       OnFault
	// ReviewGames lets the coach go through the player's games in the background.
	ReviewGames bool
	// Handling has one entry for each person at this machine. Solo play uses the first.
	Handling [control.MaxPeople]core.Handling
	Controls control.Controls

	Video  scene.Video
	Window Window
	Look   Look
	Sound  Sound

	Bots []OutsideBot
}

// OnFault is what a finesse fault does.
type OnFault struct {
	// Sound and Restart are for Sprint, and SoundElsewhere for every other mode.
	Sound, Restart, SoundElsewhere bool
}

// SoundsIn reports whether a fault makes a sound in a mode.
func (f OnFault) SoundsIn(mode seat.Mode) bool {
	if mode.Spec().FaultOptions {
		return f.Sound
	}
	return f.SoundElsewhere
}

// Window is the window's size. Zero lets the game choose.
type Window struct{ Width, Height int }

// Look is how a game is drawn.
type Look struct {
	Style scene.Style
	// Skin names a built-in skin or a picture in the skins folder.
	Skin string
	// Backdrop is media.Scenery, media.Shuffle, or the name of a file in the backdrops folder.
	Backdrop string
	Ghost    bool
	// GhostStrength is in percent.
	GhostStrength int
	// Effects is the strength of effects, in percent.
	Effects       int
	ReducedMotion bool
	// HintBar and SideFigures say whether those are shown around the well in play.
	HintBar, SideFigures bool
	// HideAnswers keeps a review's better move hidden until the player has tried to find it.
	HideAnswers bool
}

const usualGhostStrength = 50

// GhostBoost returns the ghost's strength as [scene.Style] has it.
func (l Look) GhostBoost() float32 { return float32(l.GhostStrength)/usualGhostStrength - 1 }

// EffectStrength returns how strong effects are, from 0 to 1. It is 0 under reduced motion.
func (l Look) EffectStrength() float32 {
	if l.ReducedMotion {
		return 0
	}
	return float32(l.Effects) / 100
}

// Sound holds the volumes, in percent, and the choice of music.
type Sound struct {
	EffectsVolume, MusicVolume int
	Muted                      bool
	// Tune is media.GameMusic, media.Shuffle, or the name of a file in the music folder.
	Tune string
}

// GameChoice is the game that Play starts.
type GameChoice struct {
	Mode                 seat.Mode
	Rules                string
	Goal, Level, Garbage int
	Gravity              bool
	Race                 RaceChoice
}

// RaceChoice is the replay that plays beside the game, in a mode that allows one.
type RaceChoice struct {
	Rival Rival
	// Replay is a ChosenRival's name in the replays folder, or its whole path if it is elsewhere.
	Replay    string
	OwnPieces bool
}

// Rival says which replay is raced.
type Rival string

// The rivals.
const (
	NoRival     Rival = "none"
	BestRival   Rival = "best"
	ChosenRival Rival = "replay"
)

// RulesPlayed returns the rule set that the game is played by, which in the daily game is not the player's choice.
func (c GameChoice) RulesPlayed() string {
	if c.Mode.Spec().OncePerDay {
		return seat.DailyRules
	}
	return c.Rules
}

// VersusChoice is the match that Versus starts.
type VersusChoice struct {
	Rules string
	// Seats holds "human", a built-in strength such as "5", or the name of an outside bot.
	Seats            [control.MaxPeople]string
	Rounds, Handicap int
	// Boost is the percent added to one side's attack: the left's if it is below zero.
	Boost int
}

// Human in VersusChoice.Seats means that a person plays there.
const Human = "human"

// OutsideBot is a program that speaks the Tetris Bot Protocol.
type OutsideBot struct {
	Name    string
	Command []string
}

// Default returns what a new player gets.
func Default() *Settings {
	return &Settings{
		Language:      SystemLanguage,
		HoldToRestart: true,
		ReviewGames:   true,
		Game: GameChoice{
			Mode: seat.Marathon, Rules: "modern", Goal: UsualGoal, Gravity: true, Race: RaceChoice{Rival: NoRival},
		},
		Versus:   VersusChoice{Rules: "modern", Seats: [...]string{Human, "3"}, Rounds: 2},
		Online:   defaultOnline(),
		Handling: [...]core.Handling{core.DefaultHandling(), core.DefaultHandling()},
		Controls: control.DefaultControls(),
		Video:    scene.Video{VSync: true},
		Look: Look{
			Style: scene.Style{Theme: scene.Dark, Grid: true}, Skin: string(scene.JoinedSkin),
			Backdrop: media.Scenery, Ghost: true, GhostStrength: usualGhostStrength,
			Effects: 100, HintBar: true, SideFigures: true,
		},
		Sound: Sound{EffectsVolume: 70, MusicVolume: 50, Tune: media.GameMusic},
	}
}

// PadBindings returns the bindings for one model of pad. If the model has none yet,
// it gets a copy of the bindings that all pads share.
func PadBindings(controls *control.Controls, model string) *control.Bindings {
	if controls.Pads[model] == nil {
		if controls.Pads == nil {
			controls.Pads = map[string]*control.Bindings{}
		}
		controls.Pads[model] = new(controls.Pad)
	}
	return controls.Pads[model]
}
