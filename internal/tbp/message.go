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

// envelope is the part that every message has, and the whole of some. It is read
// first and alone, because the fields of an unknown type may hold anything.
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

// dealtStart is a start with the randomizer extension, which we send but never read.
type dealtStart struct {
	startMessage
	Randomizer deal `json:"randomizer"`
}

type suggestionMessage struct {
	Type  messageType `json:"type"`
	Moves []move      `json:"moves"`
}

type playMessage struct {
	Type messageType `json:"type"`
	Move move        `json:"move"`
}

type newPieceMessage struct {
	Type  messageType `json:"type"`
	Piece letter      `json:"piece"`
}

// letter is a piece as the protocol spells it. The lack of one is null.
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

// quote makes another program's words fit for one line of a message.
func quote(text string) string {
	return fmt.Sprintf("%.120q", strings.TrimSpace(text))
}
