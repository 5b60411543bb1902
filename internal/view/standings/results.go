package standings

import (
	"context"
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/teach/match"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// Card is the figures on a match's results. It shows at once those that the seats counted, and the rest
// when a job has played the journal.
type Card struct {
	finding *job.Job[[]match.Round]
	rounds  []match.Round
}

// Analyse starts that job, in place of any earlier one. Nothing may change the journal afterwards.
func (k *Card) Analyse(jobs *job.Runner, journal *replay.Journal) {
	k.finding.Cancel()
	k.finding = job.Start(jobs, func(ctx context.Context) ([]match.Round, error) {
		viewer, err := play.WatchContext(ctx, journal)
		if err != nil {
			return nil, err
		}
		return match.RoundsOf(ctx, viewer)
	})
}

// Update takes in the job's result.
func (k *Card) Update(env *ui.Env) {
	if result, done := k.finding.Take(); done && result.Err != nil {
		env.WarnOf(result.Err)
	} else if done {
		k.rounds = result.Value
	}
}

// Close cancels the job.
func (k *Card) Close() { k.finding.Cancel() }

// Length returns the milliseconds for which anyone played, and so leaves out breaks and waits for the absent.
// Until the rounds are known, it is the longest that one seat played.
func (k *Card) Length(played *battle.Battle) int {
	var longestSeat, allRounds int
	for i := range played.Seats() {
		longestSeat = max(longestSeat, played.Seat(i).Total().Millis)
	}
	for _, round := range k.rounds {
		allRounds += slices.MaxFunc(round.Seats, func(a, b match.SeatRound) int { return a.Millis - b.Millis }).Millis
	}
	return max(longestSeat, allRounds)
}

// Draw shows how each seat did.
func (k *Card) Draw(c *ui.Canvas, b ui.Box, played *battle.Battle) {
	c.Plate(b, ui.CardRadius)
	if rows := OfMatch(played, k.rounds); len(rows) > 2 {
		drawPlaces(c, b.Inset(4, ui.SmallGap), played.Setup(), rows)
	} else {
		drawDuel(c, b.Inset(20, ui.Gap), played, rows)
	}
}

// drawPlaces lists more than two seats by their places.
func drawPlaces(c *ui.Canvas, b ui.Box, setup *seat.Setup, rows []Row) {
	const leastName = 120
	table := NewTable(c, b, setup.Players, rows, leastName)
	table.DrawHead(c, b.CutTop(table.Pitch, 0))
	for i := range rows {
		line := b.CutTop(table.Pitch, 0)
		if setup.Online && !setup.Watched && rows[i].Seat == setup.OwnSeat() {
			c.RoundedRect(line.Inset(6, 1), scene.Highlight, 7)
		}
		table.DrawRow(c, line, &rows[i])
	}
}

// drawDuel puts two seats on each side of their figures' labels. Online, the player's own is on the left.
func drawDuel(c *ui.Canvas, b ui.Box, played *battle.Battle, rows []Row) {
	left := 0
	if played.Setup().Online {
		left = played.Setup().OwnSeat()
	}
	if rows[0].Seat != left {
		slices.Reverse(rows)
	}
	labels := b.Inset(b.W/4, 0)
	labels.CutTop(ui.Large().LineHeight()+ui.Title().LineHeight(), 0)
	for side := range rows {
		row, column, wins := &rows[side], b.Share(3*side, 4, 0), ui.Title().In(scene.Muted).Centred()
		if row.Won {
			wins.Tone = scene.Gold
		}
		c.Line(&column, label.Among(c.Translator, played.Setup().Players, row.Seat), ui.Large().Strong().Centred())
		c.Line(&column, count(row.Wins), wins)
		figures := duelFigures(played, row)
		largest := column.H / float32(len(figures)) / 1.3
		for i, f := range figures {
			c.Text(column.Cell(i, 1, len(figures), 0), f.value, ui.Large().AtMost(largest).Strong().Centred())
			if side == 0 {
				ink := ui.Body().AtMost(largest).In(scene.Muted).Centred()
				c.Text(labels.Cell(i, 1, len(figures), 0), c.Tr(f.label), ink)
			}
		}
	}
}

type figure struct {
	label i18n.Msg
	value string
}

func duelFigures(played *battle.Battle, r *Row) []figure {
	s := played.Seat(r.Seat).Stats()
	figures := []figure{
		{"VS score", r.onceAnalysed(Tenths(r.VS()))},
		{"Attack per minute", Tenths(r.AttackPerMinute())},
		{"Attack a piece", Hundredths(r.AttackPerPiece())},
		{"Pieces per second", Hundredths(r.PiecesPerSecond())},
		{"Attack", count(r.Attack)},
		{"Rows sent", count(r.Sent)},
		{"Garbage cleared", r.onceAnalysed(count(r.Dug))},
		{"Lines", count(s.Lines)},
		{"Quads", count(s.Clears[4])},
		{"T-spins", count(s.SpinsOf[core.T])},
	}
	if label.OtherSpins(played.Seat(0).Stats())+label.OtherSpins(played.Seat(1).Stats()) != "" {
		figures = append(figures, figure{"Other spins", count(s.Spins + s.MiniSpins - s.SpinsOf[core.T])})
	}
	return append(figures,
		figure{"Longest back-to-back", count(s.LongestBackToBack)},
		figure{"Longest combo", count(s.LongestCombo)},
		figure{"Keys per piece", label.KeysPerPiece(s).String()})
}
