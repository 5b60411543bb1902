// Package tbp speaks the Tetris Bot Protocol, one JSON object a line, in both
// directions: [Launch] makes an outside program a player, and [Serve] offers a
// player to an outside program.
//
// The specification is at https://github.com/tetris-bot-protocol/tbp-spec.
package tbp

import (
	"encoding/json"
	"fmt"
	"strings"

	"minofall/core"
)

// maxLine is hundreds of times the longest message that the protocol needs.
const maxLine = 1 << 20

type messageType string

// What a game sends.
const (
	typeRules    messageType = "rules"
	typeStart    messageType = "start"
	typeSuggest  messageType = "suggest"
	typePlay     messageType = "play"
	typeNewPiece messageType = "new_piece"
	typeStop     messageType = "stop"
	typeQuit     messageType = "quit"
)

// What a bot sends.
const (
	typeInfo       messageType = "info"
	typeReady      messageType = "ready"
	typeSuggestion messageType = "suggestion"
	typeError      messageType = "error"
)

// envelope is the field that every message has, and the only field of some. It is decoded
// first, by itself, because the other fields of an unknown type may hold anything.
type envelope struct {
	Type messageType `json:"type"`
}

type infoMessage struct {
	Type     messageType `json:"type"`
	Name     string      `json:"name"`
	Version  string      `json:"version"`
	Author   string      `json:"author"`
	Features []string    `json:"features"`
}

type rulesMessage struct {
	Type       messageType `json:"type"`
	Randomizer randomizer  `json:"randomizer"`
}

type startMessage struct {
	Type       messageType `json:"type"`
	Hold       letter      `json:"hold"`
	Queue      []letter    `json:"queue"`
	Combo      int         `json:"combo"`
	BackToBack bool        `json:"back_to_back"`
	Board      [][]*string `json:"board"`
}

// startWithRandomizer is a start message with the randomizer extension.
type startWithRandomizer struct {
	startMessage
	Randomizer randomizerState `json:"randomizer"`
}

type suggestionMessage struct {
	Type  messageType `json:"type"`
	Moves []move      `json:"moves"`
	Info  moveInfo    `json:"move_info,omitzero"`
}

// moveInfo is what the move_info extension says about a search.
type moveInfo struct {
	Nodes float64 `json:"nodes"`
}

type playMessage struct {
	Type messageType `json:"type"`
	Move move        `json:"move"`
}

type newPieceMessage struct {
	Type  messageType `json:"type"`
	Piece letter      `json:"piece"`
}

// letter is a piece as the protocol spells it. No piece is spelt as null.
type letter core.Kind

const noPiece = letter(core.Empty)

func (l letter) MarshalJSON() ([]byte, error) {
	if l == noPiece {
		return []byte("null"), nil
	}
	return json.Marshal(core.Kind(l).String())
}

func (l *letter) UnmarshalText(text []byte) error {
	if len(text) != 1 {
		return fmt.Errorf("%s is not a piece", quote(string(text)))
	}
	kind, err := core.ParseKind(rune(text[0]))
	*l = letter(kind)
	return err
}

// quote shortens and escapes text from another program, so that it is safe in a one-line message.
func quote(text string) string {
	return fmt.Sprintf("%.120q", strings.TrimSpace(text))
}
