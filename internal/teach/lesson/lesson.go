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

// Lesson is an exercise with words to teach it.
type Lesson struct {
	// Title and Words are in English, which is their key in the catalogues.
	Title string `toml:"title"`
	Words string `toml:"words"`
	// Keys are the actions whose keys are shown.
	Keys []Key `toml:"keys"`
	// Guided outlines the solution, though any way to the goal counts.
	Guided bool `toml:"guided"`
	Exercise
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
func Rules() (*core.Rules, error) {
	const text = "base = \"modern\"\n[lock]\ndelay = 10000\nrestarts = 1000\n"
	return core.ParseRules(core.RuleFile{Name: "learn", Text: []byte(text)}, nil)
}
