package tbp

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"minofall/core"
	"minofall/internal/bots/bot"
)

// servedRules are what any game that speaks the protocol can be expected to allow.
const servedRules = `
base = "modern"
rotation.half_turn = false
`

func parseServedRules() (*core.Rules, error) {
	return core.ParseRules(core.RuleFile{Name: "served", Text: []byte(servedRules)}, nil)
}

// maxPreviews is the most previews that any rule set shows, and so the most that an engine expects.
const maxPreviews = 7

// ServerConfig is the engine that [Serve] offers to another program, and how it introduces itself.
type ServerConfig struct {
	Engine                bot.Engine
	Name, Version, Author string
	// Log gets a line for each invalid message that is ignored.
	Log io.Writer
}

// server is the bot's side of the protocol.
type server struct {
	ServerConfig
	out   *json.Encoder
	rules *core.Rules
	// game is nil before start, after stop, and after an invalid message that leaves the board in doubt.
	game *gameState
	// dealt counts the pieces from the start of some bag to the end of the game's queue, or is uncounted.
	dealt int
}

// Serve plays for the game at the other end of in and out, until it says quit or in ends.
func Serve(ctx context.Context, config ServerConfig, in io.Reader, out io.Writer) error {
	rules, err := parseServedRules()
	if err != nil {
		return err
	}
	s := server{ServerConfig: config, out: json.NewEncoder(out), rules: rules}
	if err := s.out.Encode(infoMessage{typeInfo, s.Name, s.Version, s.Author, []string{}}); err != nil {
		return err
	}
	for lines := bufio.NewReaderSize(in, maxLine); ; {
		line, readErr := s.readLine(lines)
		quit, err := s.handle(ctx, line)
		switch {
		case quit || err != nil:
			return err
		case errors.Is(readErr, io.EOF):
			return nil
		case readErr != nil:
			return readErr
		}
	}
}

// readLine returns the next line, or nothing in place of one that is too long.
func (s *server) readLine(lines *bufio.Reader) ([]byte, error) {
	line, err := lines.ReadSlice('\n')
	if !errors.Is(err, bufio.ErrBufferFull) {
		return line, err
	}
	s.logIgnored("a line", errors.New("it is over 1 MB"))
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = lines.ReadSlice('\n')
	}
	return nil, err
}

func (s *server) handle(ctx context.Context, line []byte) (quit bool, err error) {
	if len(bytes.TrimSpace(line)) == 0 {
		return false, nil
	}
	var head envelope
	if json.Unmarshal(line, &head) != nil {
		s.logIgnored(quote(string(line)), errors.New("it is not a message"))
		return false, nil
	}
	var fault error
	switch head.Type {
	case typeQuit:
		return true, nil
	case typeRules:
		return false, s.out.Encode(envelope{typeReady})
	case typeSuggest:
		return false, s.suggest(ctx)
	case typeStop:
		s.game = nil
	case typeStart:
		fault = s.start(line)
	case typePlay:
		fault = s.play(line)
	case typeNewPiece:
		fault = s.newPiece(line)
	}
	if fault != nil {
		// Suggesting no moves is better than suggesting moves for the wrong board.
		s.game = nil
		s.logIgnored(string(head.Type), fault)
	}
	return false, nil
}

func (s *server) logIgnored(what string, why error) {
	fmt.Fprintf(s.Log, "ignored %s: %v\n", what, why)
}

func (s *server) start(line []byte) error {
	var message startMessage
	if err := json.Unmarshal(line, &message); err != nil {
		return err
	}
	game, err := message.gameState()
	// The extension is optional, so a start is good even if its randomizer cannot be read.
	var extended startWithRandomizer
	_ = json.Unmarshal(line, &extended)
	s.game, s.dealt = &game, extended.Randomizer.dealt()
	return err
}

func (s *server) play(line []byte) error {
	var message playMessage
	if err := json.Unmarshal(line, &message); err != nil {
		return err
	}
	if s.game == nil {
		return errors.New("no game has started")
	}
	next, possible := s.game.after(message.Move)
	if !possible {
		return errors.New("the piece is not to be had, or does not fit")
	}
	s.game = &next
	return nil
}

func (s *server) newPiece(line []byte) error {
	var message newPieceMessage
	if err := json.Unmarshal(line, &message); err != nil {
		return err
	}
	if message.Piece == noPiece {
		return errors.New("it names no piece")
	}
	if s.game != nil { // new_piece may arrive just after stop
		s.game.queue = append(s.game.queue, message.Piece)
	}
	if s.dealt != uncounted {
		s.dealt++
	}
	return nil
}

// suggest always answers, if only with no moves, so that the game is never left waiting.
func (s *server) suggest(ctx context.Context) error {
	reply := suggestionMessage{Type: typeSuggestion, Moves: []move{}}
	if state, playable := s.game.state(s.rules, s.dealt); playable {
		before := bot.NodesOf(s.Engine)
		moves, err := s.Engine.Think(ctx, state, 0)
		if err != nil {
			return err
		}
		reply.Info.Nodes = float64(bot.NodesOf(s.Engine) - before)
		for _, m := range moves {
			reply.Moves = append(reply.Moves, fromGame(s.rules, m))
		}
	}
	return s.out.Encode(reply)
}
