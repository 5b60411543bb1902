package review

import (
	"math"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
)

const (
	// Every move is searched with a beam of firstWidth, and one that then looks inaccurate again with confirmWidth.
	firstWidth, confirmWidth = 40, 140
	// The wider search skips a way of playing in which the move lost confirmMargin more than in another,
	// or lost more at all and was a blunder.
	confirmMargin = 3 * Row / 2
	// A loss of plainLoss is a blunder in any search, so only a top-out is searched again.
	plainLoss = blunderLoss + confirmMargin
	// guessPercent is the most of a loss that guessing past the previews can excuse.
	guessPercent = 75
	// A needless hole is an inaccuracy from this loss on, since any player would call it one.
	holeLoss = 3 * Row / 4
	// usualField is the width of field for which the beams' widths are meant.
	usualField = 10
	// In a timed game's last closingMillis the stack matters less and less, and losses shrink with it.
	closingMillis = 4000
	// halfHealth is the fall in a stack's evaluation that halves its value on the chart.
	halfHealth = 9 * Row
)

// Judge grades one move in a position, as [Run] would if it were part of no opener and the game ended there.
// The move must be legal there. It can take longer than a frame.
func Judge(d *Decision, move movegen.Move) Verdict { return new(grader).judge(d, move, continuation{}) }

// grader keeps the searches' memory from move to move, for one rule set and one goroutine.
type grader struct {
	analysers [styleCount]*bot.Analyser
}

func (g *grader) analyser(id styleID, rules *core.Rules) *bot.Analyser {
	if g.analysers[id] == nil {
		g.analysers[id] = bot.NewAnalyser(rules, id.style())
	}
	return g.analysers[id]
}

// trial is a move to be graded in a position.
type trial struct {
	*Decision
	state bot.State
	move  movegen.Move
	// covered counts the cells that the move covers, and closesIn is whether one of them has no way in from the side.
	covered      int
	closesIn     bool
	continuation continuation
	// guessed holds each style's search past the previews, once it has been made.
	guessed [styleCount]*searched
	// excused is the search in an exceptional way of playing, if the move lost least in that.
	excused *searched
}

// searched holds two lines in one style: free is the best of all, and forced the best that begins with the move played.
type searched struct {
	free, forced bot.Line
	// rawLoss is the difference between them, and loss is that at the way's percentage.
	rawLoss, loss int
}

func (g *grader) judge(d *Decision, move movegen.Move, next continuation) Verdict {
	state, inPlay := bot.StateOf(&d.Game)
	if !inPlay {
		return Verdict{Better: move} // the piece locked as it spawned, so there was nothing to choose
	}
	t := &trial{Decision: d, state: state, move: move, continuation: next}
	if t.servesGoal() {
		return Verdict{Better: move, Value: g.health(&state, move)}
	}
	t.covered = cellsCovered(&state, move)
	t.closesIn = t.covered > 0 && closesCellIn(&state, move)
	flaggedFrom := inaccuracyLoss
	if t.covered > 0 && d.Goal.wantsCleanStack() || t.mayBeMisdrop() {
		flaggedFrom = holeLoss
	}
	ways := d.ways(&state)
	loss, found := g.leastLoss(t, ways, flaggedFrom)
	loss = max(loss, t.leastForCovering(ways, found), t.leastForMisdrop(found[0]))
	v := Verdict{Grade: gradeOf(loss), Better: move, Value: g.health(&state, move), wayLosses: wayLossesOf(ways, found)}
	if t.excused != nil {
		v.wayLosses = [mostWays]int{}
	}
	if v.Grade == Best {
		return v
	}
	shown := t.toShow(ways, found)
	v.Loss, v.Better = loss, shown[0].free.Moves[0]
	if v.Grade == Good && loss >= flaggedFrom && cellsCovered(&state, v.Better) == 0 {
		v.Grade = Inaccuracy
	}
	if v.Grade >= Inaccuracy {
		t.explain(&v, shown)
	}
	return v
}

// leastLoss returns a move's loss in the way of playing that suits it best, and the searches in each way.
// A loss that is enough to flag the move is confirmed by the wider search, unless it is beyond doubt.
func (g *grader) leastLoss(t *trial, ways []way, flaggedFrom int) (loss int, found []searched) {
	found = make([]searched, len(ways))
	query := bot.Query{LinesLeft: t.LinesLeft, Allowed: handReach(&t.Game)}
	loss = MaxLoss
	for _, width := range [...]int{firstWidth, confirmWidth} {
		// A wider field has more placements, so its beam is narrower, to take the same time.
		query.Width = width * usualField / max(t.state.Rules.Traits().Width, usualField)
		hopeless := min(loss+confirmMargin, max(loss, blunderLoss))
		loss, t.excused = MaxLoss, nil
		for i, w := range ways {
			onlyExcuses := w.accuracyPercent == 0 || width == confirmWidth
			if found[i].loss <= hopeless && (loss >= goodLoss || !onlyExcuses) {
				found[i] = g.compare(t, w, query)
			}
			loss = min(loss, found[i].loss)
		}
		for _, e := range t.exceptions(found) {
			if loss < flaggedFrom {
				break
			}
			c := g.compare(t, e.way, query)
			if e.fits(t, c) && c.loss < loss {
				loss = c.loss
				t.excused = &c
			}
		}
		if loss < flaggedFrom || (loss >= plainLoss && loss < MaxLoss) {
			break
		}
	}
	return loss, found
}

// compare returns a move's loss in one way of playing.
func (g *grader) compare(t *trial, w way, query bot.Query) searched {
	a := g.analyser(w.styleID, t.state.Rules)
	query.KeepsChain = w.styleID == chain
	c := t.search(a, w, query)
	// In versus even a great loss may be no more than an attack that falls just past the previews.
	doubtful := c.rawLoss < blunderLoss || (t.Goal == ForAttack && c.rawLoss < MaxLoss && !t.looksLikeSlip())
	if c.rawLoss >= goodLoss && doubtful && a.HasModel() && t.mayBeRoof() {
		// A plan may pay off past the previews. The pieces there are only guessed, so they can lessen
		// a loss but not add to it.
		if t.guessed[w.styleID] == nil {
			query.Guesses, query.Width = bot.SkillOf(bot.MaxStrength).Guesses, firstWidth
			guessed := t.search(a, w, query)
			t.guessed[w.styleID] = &guessed
		}
		c.rawLoss -= max(c.rawLoss-t.guessed[w.styleID].rawLoss, 0) * guessPercent / 100
	}
	if a.CountedPieces() {
		c.rawLoss = w.rowsFor(c.rawLoss)
	}
	c.loss = t.weigh(min(c.rawLoss*w.percent/100, MaxLoss), &t.state)
	c.rawLoss = t.weigh(min(c.rawLoss, MaxLoss), &t.state)
	return c
}

// search searches freely, and then to the same depth and width with the move forced.
func (t *trial) search(a *bot.Analyser, w way, query bot.Query) (c searched) {
	c.free = a.Best(&t.state, query)
	if t.burnsT(c.free.Moves) {
		saving := query
		saving.SavesT = true
		c.free = a.Best(&t.state, saving)
	}
	if c.free.Value < bot.Lost || sameMove(t.state.Rules, c.free.Moves[0], t.move) {
		return c
	}
	// A far perfect clear excuses a hole only if the player made it.
	query.Forced, query.Allowed, query.SeesPerfect = &t.move, nil, t.covered == 0 || t.continuation.perfect
	c.forced = a.Best(&t.state, query)
	if w.style().Attack && c.free.Value-c.forced.Value >= holeLoss {
		c.forced = t.followContinuation(a, query, c.forced)
	}
	c.rawLoss = max(c.free.Value-c.forced.Value, 0)
	return c
}

// weigh lessens a loss at a stage of the game where the searches overstate it.
func (d *Decision) weigh(loss int, state *bot.State) int {
	switch {
	case loss == MaxLoss:
	case d.MillisLeft > 0 && d.MillisLeft < closingMillis:
		return loss * d.MillisLeft / closingMillis
	case d.Goal == ForCombo && state.Clears < 2:
		return loss / 4 // until a combo has begun, a piece that clears nothing only puts it off
	}
	return loss
}

func (g *grader) health(state *bot.State, move movegen.Move) int {
	value := g.analyser(health, state.Rules).Best(state, bot.Query{Depth: 1, Width: 1, Forced: &move}).Value
	// An empty field has row transitions too, at its walls.
	empty := 2 * state.Rules.Traits().Height * soundStack().RowTransition
	return int(math.Round(100 * math.Exp2(float64(min(value-empty, 0))/halfHealth)))
}

// sameMove reports whether two moves fill the same cells with the same spin.
func sameMove(rules *core.Rules, a, b movegen.Move) bool {
	return a.Spin == b.Spin && rules.Cells(a.Piece) == rules.Cells(b.Piece)
}
