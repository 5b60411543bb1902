// Package challenge holds the challenges: rule files with three medals each, in a path from gentle to very hard.
// Nothing is stored for them but the ordinary records, from which the medals follow.
package challenge

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// A file in path is named by its stage, its place in that, and its ID, as in 11-first-lines.toml.
//
//go:embed path/*.toml proofs/*.mfr
var files embed.FS

// rulesPrefix begins the name by which replays and records know a challenge's rules.
const rulesPrefix = "challenge-"

// Challenge is one game to win medals in.
type Challenge struct {
	// ID is its name in small letters, with hyphens for spaces.
	ID              string
	Name, Task, Tip i18n.Msg
	// Stage is its index in Stages.
	Stage int
	Rules *core.Rules
	// Key is that of its table in the records.
	Key records.LeaderboardKey

	// marks are the results that win bronze, silver and gold.
	marks [Gold]int64
}

// Stage is a part of the path.
type Stage struct {
	Name i18n.Msg
	// PieceMillis is the least time that its gold runs may take for each piece, on average.
	PieceMillis int
}

// Stages returns the parts of the path, in order.
func Stages() []Stage {
	return []Stage{{"Warming up", 1250}, {"Finding your feet", 900}, {"Craft", 700}, {"Mastery", 600}, {"Legend", 500}}
}

func fileNames() (names []string) {
	entries, _ := files.ReadDir("path") // it is part of the program
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func idOf(fileName string) string {
	_, id, _ := strings.Cut(strings.TrimSuffix(fileName, ".toml"), "-")
	return id
}

// IDs returns those of all challenges, in the order of the path. It reads none of them.
func IDs() []string {
	ids := fileNames()
	for i := range ids {
		ids[i] = idOf(ids[i])
	}
	return ids
}

// All reads every challenge, in the order of the path.
func All() ([]*Challenge, error) {
	var all []*Challenge
	for _, name := range fileNames() {
		c, err := read(name)
		if err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	return all, nil
}

// Load reads one challenge.
func Load(id string) (*Challenge, error) {
	i := slices.Index(IDs(), id)
	if i < 0 {
		return nil, fmt.Errorf("there is no challenge %.40q; they are %s", id, strings.Join(IDs(), ", "))
	}
	return read(fileNames()[i])
}

func read(fileName string) (*Challenge, error) {
	text, err := files.ReadFile("path/" + fileName)
	if err != nil {
		return nil, fmt.Errorf("reading a challenge: %w", err)
	}
	ruleText, ownText, _ := strings.Cut(string(text), "[challenge]")
	rules, err := core.ParseRules(core.RuleFile{Name: fileName, Text: []byte(ruleText)}, nil)
	if err != nil {
		return nil, err
	}
	var own struct {
		Tip    i18n.Msg
		Medals [Gold]int64
	}
	if err := toml.NewDecoder(strings.NewReader(ownText)).DisallowUnknownFields().Decode(&own); err != nil {
		return nil, fmt.Errorf("%s: %w", fileName, err)
	}
	traits := rules.Traits()
	c := &Challenge{
		ID: idOf(fileName), Name: i18n.Msg(traits.Name), Task: i18n.Msg(traits.Description), Tip: own.Tip,
		Stage: int(fileName[0] - '1'), Rules: rules, marks: own.Medals,
	}
	header := c.Header()
	c.Key = records.KeyOf(&header)
	if c.Key.Mode.IsTimed() {
		for i := range c.marks {
			c.marks[i] *= 1000
		}
	}
	return c, nil
}

// Header describes a game of the challenge. The seed and the handling are left for its start.
func (c *Challenge) Header() replay.Header {
	return replay.Header{RulesID: rulesPrefix + c.ID, Setup: seat.Setup{
		Mode: seat.Custom, Rules: c.Rules, Level: c.Rules.Traits().FirstLevel, Players: []seat.Player{{}},
	}}
}

// Of returns the challenge whose table has a key. It returns nil for any other, even that of an older version.
func Of(key records.LeaderboardKey) *Challenge {
	id, ok := strings.CutPrefix(key.Rules, rulesPrefix)
	if !ok {
		return nil
	}
	c, err := Load(id)
	if err != nil || c.Key != key {
		return nil
	}
	return c
}

// PlaceOf returns the index in the path of the challenge that some rules belong to, or -1.
func PlaceOf(rulesID string) int {
	id, ok := strings.CutPrefix(rulesID, rulesPrefix)
	if !ok {
		return -1
	}
	return slices.Index(IDs(), id)
}

// NameOf returns the name of the challenge that some rules belong to, or "". It reads no file, so a frame may call it.
func NameOf(rulesID string) i18n.Msg {
	if PlaceOf(rulesID) < 0 {
		return ""
	}
	id := strings.TrimPrefix(rulesID, rulesPrefix)
	return i18n.Msg(strings.ToUpper(id[:1]) + strings.ReplaceAll(id[1:], "-", " "))
}

// Proof returns a game that wins the gold at a person's pace. The program internal/dev/tools/challenges plays it.
func (c *Challenge) Proof() (*replay.Journal, error) {
	file, err := files.ReadFile("proofs/" + c.ID + ".mfr")
	if err != nil {
		return nil, fmt.Errorf("reading the gold run: %w", err)
	}
	journal, _, err := replay.Decode(file)
	return journal, err
}
