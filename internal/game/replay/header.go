// Package replay is the journal's format: a game's setup, then each seat's timed
// commands in checksummed frames. docs/reference/formats.md describes the bytes.
package replay

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
)

// The limits of a journal.
const (
	MaxBytes  = 64 << 20
	MaxMillis = 24 * 60 * 60 * 1000
)

const (
	magic = "MFR\x1a"
	// formatVersion covers the bytes; simulationVersion covers what the rules make of them.
	formatVersion     = 2
	simulationVersion = 3
	preambleSize      = len(magic) + 4
)

// The ways in which a journal is refused.
var (
	ErrNotReplay = errors.New("not a Minofall replay")
	ErrNewer     = errors.New("made by a newer version of Minofall")
	ErrDamaged   = errors.New("the replay is damaged")
	ErrTooLarge  = errors.New("the replay is over the limit of 64 MB")
	ErrTooLong   = errors.New("the replay is over the limit of 24 hours")
)

// diverged returns the error for a journal whose stored hash, at a time, is not that of the game played from it.
func diverged(at int) error {
	return fmt.Errorf("%w: at %d ms it no longer plays as it was recorded", ErrDamaged, at)
}

// Header is the setup of a journal's game, and where that came from.
type Header struct {
	seat.Setup
	// RulesID is what the player called the rules: a label, never looked up.
	RulesID string    `json:"rules_id"`
	Started time.Time `json:"started"`
	// TakenOver says that the game began as a copy of another.
	TakenOver bool `json:"taken_over,omitempty"`
	// Seeded says that the player chose the seed, and so could know the pieces.
	Seeded bool `json:"seeded,omitempty"`
	// Rival is set if the game raced a replay. It has no part in playing the journal.
	Rival *Rival `json:"rival,omitempty"`
}

// Rival says which replay plays beside a game.
type Rival struct {
	// File is the replay's name, without its folder. It is empty if there was no best to race.
	File string `json:"file,omitempty"`
	// Best says that the rival is whichever replay holds the record as a game begins.
	Best bool `json:"best,omitempty"`
	// OwnPieces says that the game is dealt the replay's pieces.
	OwnPieces bool `json:"own_pieces,omitempty"`
}

// Simulation returns the version that a new journal is marked with: the oldest that can play it.
// An older build then calls the file a newer version's, and not damaged.
func (h *Header) Simulation() int {
	if h.ScalesAttacks() || h.Import != nil || h.Mode.Spec().Custom || (h.Rules != nil && h.Rules.NeedsNewerBuild()) {
		return simulationVersion
	}
	return SharedSimulation
}

// storedHeader holds the rules whole, so that a replay outlives its rule file.
type storedHeader struct {
	Header
	Simulation int    `json:"simulation"`
	RuleFile   string `json:"rules"`
}

func (j *Journal) encodeHeader() ([]byte, error) {
	stored := storedHeader{j.Header, cmp.Or(j.simulation, j.Header.Simulation()), j.ruleFile}
	if stored.RuleFile == "" {
		stored.RuleFile = j.Header.Rules.String()
	}
	payload, err := json.Marshal(stored)
	if err != nil {
		return nil, fmt.Errorf("encoding the journal's header: %w", err)
	}
	if len(payload) > maxPayload {
		return nil, fmt.Errorf("the setup takes %d bytes, but a journal's header holds %d", len(payload), maxPayload)
	}
	return payload, nil
}

func (d *Decoder) parseRules(text string) (*core.Rules, error) {
	const mostKept = 64
	if rules, ok := d.rules[text]; ok {
		return rules, nil
	}
	rules, err := core.ParseRules(core.RuleFile{Name: "its rules", Text: []byte(text), Baseline: true}, nil)
	if err != nil {
		return nil, err
	}
	if d.rules == nil || len(d.rules) == mostKept {
		d.rules = map[string]*core.Rules{}
	}
	d.rules[text] = rules
	return rules, nil
}

// decodeHeader returns a journal with no records yet.
func (d *Decoder) decodeHeader(payload []byte) (*Journal, error) {
	// The version is read by itself first, because a newer header may be of any shape.
	var version struct{ Simulation int }
	if json.Unmarshal(payload, &version) == nil && version.Simulation > simulationVersion {
		return nil, fmt.Errorf("%w (simulation %d)", ErrNewer, version.Simulation)
	}
	var stored storedHeader
	err := json.Unmarshal(payload, &stored)
	if err == nil {
		stored.Rules, err = d.parseRules(stored.RuleFile)
	}
	if err == nil {
		_, err = battle.New(stored.Setup)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return &Journal{Header: stored.Header, simulation: max(stored.Simulation, 1), ruleFile: stored.RuleFile}, nil
}

// appendPreamble writes the version twice, once inverted, so that a flipped bit
// is not mistaken for a newer format.
func appendPreamble(out []byte, format uint16) []byte {
	out = binary.LittleEndian.AppendUint16(append(out, magic...), format)
	return binary.LittleEndian.AppendUint16(out, ^format)
}

// readPreamble returns a file's format version.
func readPreamble(file []byte) (format int, err error) {
	if n := min(len(file), len(magic)); string(file[:n]) != magic[:n] {
		return 0, ErrNotReplay
	}
	if len(file) < preambleSize {
		return 0, fmt.Errorf("%w: it ends before its header", ErrDamaged)
	}
	version := binary.LittleEndian.Uint16(file[len(magic):])
	switch {
	case version == 0 || ^version != binary.LittleEndian.Uint16(file[len(magic)+2:]):
		return 0, fmt.Errorf("%w: its version is unreadable", ErrDamaged)
	case version > formatVersion:
		return 0, fmt.Errorf("%w (format %d)", ErrNewer, version)
	}
	return int(version), nil
}
