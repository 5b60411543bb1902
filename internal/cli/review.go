package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/teach/reason"
	"minofall/internal/teach/review"
	"minofall/internal/view/label"
)

type reviewCmd struct {
	File   string `arg:"" help:"A replay, or the game in progress."`
	Seat   *int   `placeholder:"N" xor:"whose" help:"Whose moves to grade, from 1; by default the first person's, or online your own."`
	Player string `placeholder:"NAME" xor:"whose" help:"Whose moves to grade, by name."`
}

// reviewOutput is what review prints. Its words are always English.
type reviewOutput struct {
	Accuracy float64        `json:"accuracy"`
	Moves    []reviewedMove `json:"moves"`
	Costs    []reviewedCost `json:"costs"`
	Seat     int            `json:"seat"`
}

type reviewedMove struct {
	Piece  int           `json:"piece"`
	Grade  review.Grade  `json:"grade"`
	Time   int           `json:"time_ms"`
	Loss   float64       `json:"loss"`
	Played reviewedPiece `json:"played"`
	Opener string        `json:"opener,omitempty"`
	// Standing is set for a move that does not count towards the accuracy.
	Standing review.Standing `json:"not_counted,omitempty"`
	// Only a flagged move has these.
	Better *reviewedPiece `json:"better,omitempty"`
	Cause  reason.Cause   `json:"cause,omitempty"`
	Reason string         `json:"reason,omitempty"`
	Advice string         `json:"advice,omitempty"`
	// Payoff is what the better line achieves, if that is known.
	Payoff reason.Gain `json:"payoff,omitempty"`
}

type reviewedPiece struct {
	Kind  string   `json:"kind"`
	Cells [][2]int `json:"cells"`
	Spin  string   `json:"spin"`
}

type reviewedCost struct {
	Habit   review.Habit   `json:"habit"`
	Amount  int            `json:"amount"`
	Measure review.Measure `json:"unit"`
	Moves   int            `json:"moves"`
	Detail  string         `json:"detail"`
}

func (cmd *reviewCmd) Run(c *invocation) error {
	journal, tail, err := c.openReplay(cmd.File)
	if err != nil {
		return err
	}
	seat := journal.Header.OwnSeat()
	if cmd.Seat != nil {
		if err := checkRange("--seat", *cmd.Seat, 1, len(journal.Header.Players)); err != nil {
			return err
		}
		seat = *cmd.Seat - 1
	}
	if cmd.Player != "" {
		seat, err = seatNamed(&journal.Header, cmd.Player)
		if err != nil {
			return err
		}
	}
	viewer, err := play.Watch(journal)
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.File, err)
	}
	if tail == replay.Corrupt {
		return damagedAfter(cmd.File, viewer.Duration())
	}
	reported := time.Now()
	report, err := review.Run(context.Background(), viewer, seat, review.Options{
		Workers: runtime.GOMAXPROCS(0),
		Graded: func(m review.Move, done float32) {
			if time.Since(reported) >= progressEvery {
				reported = time.Now()
				_, _ = fmt.Fprintf(c.Stderr, "%d pieces graded, %.0f%% of the replay\n", m.Piece, 100*done)
			}
		},
	})
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.File, err)
	}
	return json.NewEncoder(c.Stdout).Encode(outputOf(report, viewer.Battle().Seat(seat).Game().Rules(), seat))
}

func seatNamed(h *replay.Header, name string) (int, error) {
	if seat, found := h.SeatNamed(name); found {
		return seat, nil
	}
	names := make([]string, len(h.Players))
	for seat, p := range h.Players {
		names[seat] = strconv.Quote(p.ShortName())
	}
	if !slices.ContainsFunc(names, func(quoted string) bool { return quoted != `""` }) {
		return 0, usageError{fmt.Errorf("--player %q: the players have no names; use --seat", name)}
	}
	return 0, usageError{fmt.Errorf("--player must be one of %s, not %q", strings.Join(names, ", "), name)}
}

func outputOf(report *review.Report, rules *core.Rules, seat int) reviewOutput {
	english := new(i18n.Translator)
	out := reviewOutput{
		Accuracy: report.Accuracy(), Seat: seat + 1,
		Moves: make([]reviewedMove, len(report.Moves)), Costs: []reviewedCost{},
	}
	for i := range report.Moves {
		m, o := &report.Moves[i], &out.Moves[i]
		*o = reviewedMove{
			Piece: m.Piece, Grade: m.Grade, Time: m.LockedAt, Loss: float64(m.Loss) / review.Row,
			Played: reviewedPieceOf(rules, m.Played), Standing: m.Standing,
		}
		if m.Opener != nil {
			o.Opener = m.Opener.ID
		}
		if m.Grade >= review.Inaccuracy {
			better := reviewedPieceOf(rules, m.Better)
			o.Better, o.Cause, o.Payoff = &better, m.Reason.Cause, m.Reason.Payoff.Gain
			o.Reason, o.Advice = label.Reason(english, m.Reason)
		}
	}
	for _, cost := range report.Costs {
		_, _, detail := label.Cost(english, cost)
		out.Costs = append(out.Costs, reviewedCost{cost.Habit, cost.Amount, cost.Measure, cost.Moves, detail})
	}
	return out
}

func reviewedPieceOf(rules *core.Rules, move movegen.Move) reviewedPiece {
	p := reviewedPiece{Kind: move.Piece.Kind.String(), Spin: move.Spin.String()}
	for _, c := range rules.Cells(move.Piece) {
		p.Cells = append(p.Cells, [2]int{c.X, c.Y})
	}
	slices.SortFunc(p.Cells, func(a, b [2]int) int { return cmp.Or(a[0]-b[0], a[1]-b[1]) })
	return p
}
