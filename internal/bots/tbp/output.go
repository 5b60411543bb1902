package tbp

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// maxWritten is how many bytes a bot may write for one piece. It leaves room for a verbose log.
const maxWritten = 8 << 20

var (
	errFlood    = errors.New("the bot floods its output")
	errLongLine = errors.New("the bot sent a line of over 1 MB")
)

// answer is a message that a bot sends in reply to the game.
type answer struct {
	Type messageType `json:"type"`
	// Moves are read one by one, so that a bad one does not spoil the rest.
	Moves []json.RawMessage `json:"moves"`
	// Info is read by itself too, because it is optional.
	Info json.RawMessage `json:"move_info"`
}

// read handles the bot's output until it ends or the bot commits a fault.
func (p *process) read(stdout io.Reader) {
	lines := bufio.NewScanner(stdout)
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		if err := p.receive(lines.Bytes()); err != nil {
			p.fail(err)
			return
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		p.fail(errLongLine)
	}
}

func (p *process) receive(line []byte) error {
	if len(bytes.TrimSpace(line)) == 0 {
		return nil
	}
	var head envelope
	if json.Unmarshal(line, &head) != nil {
		return notAMessage(line)
	}
	message := answer{Type: head.Type}
	switch head.Type {
	case typeInfo, typeReady:
	case typeSuggestion:
		if json.Unmarshal(line, &message) != nil {
			return notAMessage(line)
		}
	case typeError:
		var refusal struct{ Reason string }
		_ = json.Unmarshal(line, &refusal) // an error with no reason is still an error
		return fmt.Errorf("the bot reported the error %s", quote(refusal.Reason))
	default:
		return nil
	}
	select {
	case p.inbox <- message:
		return nil
	default:
		return errFlood
	}
}

func notAMessage(line []byte) error {
	return fmt.Errorf("the bot sent something that is not a message: %s", quote(string(line)))
}

// limitedReader reads from a bot, and kills the bot if it writes more than maxWritten.
type limitedReader struct {
	pipe io.Reader
	bot  *process
}

func (m limitedReader) Read(buffer []byte) (int, error) {
	n, err := m.pipe.Read(buffer)
	if m.bot.written.Add(int64(n)) > maxWritten {
		m.bot.fail(errFlood)
		return 0, errFlood
	}
	return n, err
}

// stderrTail keeps the end of a bot's standard error, to explain a crash.
type stderrTail struct{ tail []byte }

func (w *stderrTail) Write(text []byte) (int, error) {
	const keep = 2048
	w.tail = append(w.tail, text...)
	w.tail = slices.Delete(w.tail, 0, max(len(w.tail)-keep, 0))
	return len(text), nil
}

// line returns the last line that is not blank or a note.
func (w *stderrTail) line() string {
	for _, line := range slices.Backward(strings.Split(string(w.tail), "\n")) {
		// Most bots are written in Rust, which ends every panic with the same note.
		line = strings.TrimSpace(line)
		if line != "" && !strings.HasPrefix(line, "note: ") {
			return line
		}
	}
	return ""
}
