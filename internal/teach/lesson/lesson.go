package lesson

import (
	"bytes"
	"embed"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"minofall/core"
	"minofall/internal/scene/control"
)

// Each file is named NN-ID.toml, where the number gives the order.
//
//go:embed lessons/*.toml
var files embed.FS

// FirstCourse is how many of [IDs] make the first course. The rest are the second.
const FirstCourse = 20

// Lesson is some positions that are played in turn, with words to teach them.
type Lesson struct {
	// Title and Words are in English, which is their key in the catalogues.
	Title string `toml:"title"`
	Words string `toml:"words"`
	// Keys are the actions whose keys are shown.
	Keys []Key `toml:"keys"`
	// NoHold and NoPreviews take away what would get round the skill.
	NoHold     bool `toml:"no_hold"`
	NoPreviews bool `toml:"no_previews"`

	Positions []Position `toml:"position"`
}

// Position is one exercise of a lesson.
type Position struct {
	Exercise
	// Words, if set, take the place of the lesson's.
	Words string `toml:"words"`
	// Dealt holds the letters of the pieces that the bag gave before the queue, which the player is shown.
	Dealt string `toml:"dealt"`
}

// Help is how much of its solution a position gives away. Any way to the goal counts all the same.
type Help uint8

// The amounts of help.
const (
	NoHelp Help = iota
	// FirstPiece hints at the first placement only.
	FirstPiece
	EveryPiece
)

// HelpAt returns the help for one of the positions. It fades from the first, and the last has none.
func (l *Lesson) HelpAt(position int) Help {
	switch position {
	case len(l.Positions) - 1:
		return NoHelp
	case 0:
		return EveryPiece
	default:
		return FirstPiece
	}
}

// Key is an action, written as in the settings file.
type Key struct{ Action control.Action }

// UnmarshalText reads the name of an action that moves a piece.
func (k *Key) UnmarshalText(text []byte) error {
	for k.Action = control.MoveLeft; k.Action <= control.Hold; k.Action++ {
		if k.Action.String() == string(text) {
			return nil
		}
	}
	return fmt.Errorf("%q is not a key that moves a piece", text)
}

// IDs names the lessons, in their order. It reads none of them.
func IDs() []string {
	entries, _ := files.ReadDir("lessons") // the embed directive fails to compile without it
	ids := make([]string, len(entries))
	for i, entry := range entries {
		_, ids[i], _ = strings.Cut(strings.TrimSuffix(entry.Name(), ".toml"), "-")
	}
	return ids
}

// ProgressKey returns a lesson's key in a player's progress.
func ProgressKey(id string) string { return "lesson." + id }

// Load reads the lesson at an index of IDs.
func Load(index int) (*Lesson, error) {
	name := fmt.Sprintf("lessons/%02d-%s.toml", index+1, IDs()[index])
	text, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	l := new(Lesson)
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(l); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return l, nil
}

// Rules returns the modern rules with the longest lock delay, so that a learner has time for a tuck or a spin.
func Rules() (*core.Rules, error) { return new(Lesson).Rules() }

// Rules returns [Rules] without what the lesson takes away.
func (l *Lesson) Rules() (*core.Rules, error) {
	text := "base = \"modern\"\n[lock]\ndelay = 10000\nrestarts = 1000\n[pieces]\n"
	if l.NoHold {
		text += "hold = false\n"
	}
	if l.NoPreviews {
		text += "previews = 0\n"
	}
	return core.ParseRules(core.RuleFile{Name: "learn", Text: []byte(text)}, nil)
}
