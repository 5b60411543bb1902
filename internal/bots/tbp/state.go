package tbp

import (
	"errors"
	"fmt"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
)

// The protocol's board is always this size.
const (
	columns     = 10
	boardRows   = 40
	visibleRows = 20
	fullRow     = 1<<columns - 1
)

// gameState is a game as the protocol describes it. The server keeps its own, and the client
// keeps a model of the other side's.
type gameState struct {
	boardState
	// queue starts with the piece in play.
	queue []letter
}

// boardState is the part of a gameState that only a move can change.
type boardState struct {
	rows       [boardRows]uint32
	hold       letter
	combo      int
	backToBack bool
}

// gameStateOf returns what a bot should be told about a state.
func gameStateOf(state *bot.State) gameState {
	p := gameState{
		boardState: boardState{
			hold: letter(state.Held.Kind), combo: state.Clears, backToBack: state.DifficultClears > 0,
		},
		queue: []letter{letter(state.Piece.Kind)},
	}
	copy(p.rows[:], state.Rows[:])
	for _, next := range state.Next {
		p.queue = append(p.queue, letter(next.Kind))
	}
	if !state.CanHold {
		// The protocol cannot say that the hold has been used. Claiming that it holds the same
		// kind as the piece in play leaves the bot the same choices.
		p.hold = p.queue[0]
	}
	return p
}

// gameState reads a start message. Rows that it leaves out are empty.
func (m *startMessage) gameState() (gameState, error) {
	p := gameState{boardState{hold: m.Hold, combo: max(m.Combo, 0), backToBack: m.BackToBack}, m.Queue}
	if slices.Contains(m.Queue, noPiece) {
		return p, errors.New("the queue has a gap")
	}
	if len(m.Board) > boardRows {
		return p, fmt.Errorf("the board has %d rows, not %d", len(m.Board), boardRows)
	}
	for y, row := range m.Board {
		if len(row) != columns {
			return p, fmt.Errorf("row %d has %d cells, not %d", y, len(row), columns)
		}
		for x, cell := range row {
			if cell != nil {
				p.rows[y] |= 1 << x
			}
		}
	}
	return p, nil
}

// start returns the message that sets a bot to work on the position.
func (p *gameState) start() startMessage {
	// A state does not say which piece filled a cell, and no bot needs to know.
	garbage := "G"
	board := make([][]*string, boardRows)
	for y, row := range p.rows {
		board[y] = make([]*string, columns)
		for x := range columns {
			if row>>x&1 != 0 {
				board[y][x] = &garbage
			}
		}
	}
	return startMessage{typeStart, p.hold, p.queue, p.combo, p.backToBack, board}
}

// after returns the position that a move leads to, or false if its piece is not available
// or does not fit. It does not check that the piece can reach the place.
func (p gameState) after(m move) (gameState, bool) {
	if !p.take(m.Location.Piece) || !p.fits(m.Location.cells()) {
		return gameState{}, false
	}
	for _, c := range m.Location.cells() {
		p.rows[c.Y] |= 1 << c.X
	}
	// DeleteFunc zeroes the rows that it frees, at the top.
	lines := boardRows - len(slices.DeleteFunc(p.rows[:], func(row uint32) bool { return row == fullRow }))
	if lines == 0 {
		p.combo = 0
		return p, true
	}
	p.combo++
	p.backToBack = lines >= 4 || core.Spin(m.Spin) != core.NoSpin
	return p, true
}

// take removes a piece from the queue or the hold. The protocol does not say whether a
// move used the hold, so that is inferred from the piece's kind.
func (p *gameState) take(piece letter) bool {
	switch {
	case len(p.queue) == 0 || piece == noPiece:
		return false
	case piece == p.queue[0]:
		p.queue = p.queue[1:]
	case piece == p.hold:
		p.hold, p.queue = p.queue[0], p.queue[1:]
	case p.hold == noPiece && len(p.queue) > 1 && piece == p.queue[1]:
		p.hold, p.queue = p.queue[0], p.queue[2:]
	default:
		return false
	}
	return true
}

func (p *gameState) fits(cells [4]core.Point) bool {
	for _, c := range cells {
		if c.X < 0 || c.X >= columns || c.Y < 0 || c.Y >= boardRows || p.rows[c.Y]>>c.X&1 != 0 {
			return false
		}
	}
	return true
}

// addedPieces returns the pieces that a later position adds to the end of the queue.
// It returns false if the two positions differ in any other way.
func (p *gameState) addedPieces(later *gameState) ([]letter, bool) {
	known := len(p.queue)
	if p.boardState != later.boardState || known > len(later.queue) || !slices.Equal(p.queue, later.queue[:known]) {
		return nil, false
	}
	return later.queue[known:], true
}

// nearTop reports whether the stack is so high that every move may lose.
func (p *gameState) nearTop() bool { return p.rows[visibleRows-4] != 0 }

// state returns the game as an engine sees it, or false if there is no piece to place.
// dealt is as in [server]. The position may be nil.
func (p *gameState) state(rules *core.Rules, dealt int) (bot.State, bool) {
	if p == nil || len(p.queue) == 0 {
		return bot.State{}, false
	}
	state := bot.State{Clears: p.combo, Locked: uncounted}
	if p.backToBack {
		state.DifficultClears = 1 // the protocol does not say how many
	}
	state.Rules, state.CanHold = rules, p.hold != noPiece || len(p.queue) > 1
	// The protocol has no gravity, and the game finds the path, so any slow speed will do.
	state.MicrosPerRow = 1_000_000
	copy(state.Rows[:], p.rows[:])
	for _, piece := range p.queue[1:min(len(p.queue), 1+maxPreviews)] {
		state.Next = append(state.Next, rules.Entry(core.Kind(piece)))
	}
	if p.hold != noPiece {
		state.Held = rules.Entry(core.Kind(p.hold))
	}
	if dealt != uncounted && len(p.queue) == 1+len(state.Next) {
		// Only the place in the bag matters, so whole bags are added to keep the count from being negative.
		state.Locked = dealt + 2*bagSize - len(p.queue)
		if p.hold != noPiece {
			state.Locked--
		}
	}
	// A piece spawns above the field, and moves down a row at once if it can.
	state.Piece = rules.Entry(core.Kind(p.queue[0]))
	lower := state.Piece
	lower.Y--
	if p.fits(rules.Cells(lower)) {
		state.Piece = lower
	}
	return state, p.fits(rules.Cells(state.Piece))
}
