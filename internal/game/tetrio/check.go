package tetrio

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"minofall/core"
)

// mostRows is the height of the highest field that the rules can hold.
const mostRows = 64

// check compares the simulation with what its stream says of itself. One wrong
// placement nearly always ends in an early top-out, so the counts are a sharp test.
func (s *simulation) check(says *stream) error {
	stats := &says.stats
	if s.totals.pieces > 0 && (!stats.PiecesPlaced.set || !stats.Lines.set) {
		return errors.New("the file has no counts to check it against")
	}
	for _, count := range []struct {
		name   string
		played int
		stated number
	}{
		{"pieces", s.totals.pieces, stats.PiecesPlaced},
		{"lines", s.totals.lines, stats.Lines},
		{"attack", s.totals.attack, stats.Garbage.Attack},
		{"rows sent", s.totals.sent, stats.Garbage.Sent},
		{"garbage cleared", s.totals.garbageCleared, stats.Garbage.Cleared},
	} {
		if count.stated.set && count.stated.whole() != count.played {
			return fmt.Errorf("it disagrees with the file's own count of %s: %d, not %d",
				count.name, count.played, count.stated.whole())
		}
	}
	if len(says.board) > 0 && !s.field.matches(says.board) {
		return errors.New("it disagrees with the file's own final board")
	}
	return nil
}

// matches compares the field with a file's board, whose top row is first.
func (f field) matches(board [][]string) bool {
	board = slices.Clone(board)
	slices.Reverse(board)
	return slices.EqualFunc(f, board, func(row []core.Kind, cells []string) bool {
		return slices.EqualFunc(row, cells, func(kind core.Kind, cell string) bool {
			switch kind {
			case core.Empty:
				return cell == ""
			case core.Garbage:
				return cell == "gb"
			default:
				return strings.EqualFold(cell, kind.String())
			}
		})
	})
}

// isFollowedBy reports whether a game that was given the simulation's records has ended as it did.
func (s *simulation) isFollowedBy(game *core.Game) bool {
	for y, row := range s.field[:min(len(s.field), mostRows)] {
		for x, kind := range row {
			if game.Cell(x, y) != kind {
				return false
			}
		}
	}
	status := game.Status()
	return status.Pieces == s.totals.pieces && status.Lines == s.totals.lines && status.Attack == s.totals.attack
}
