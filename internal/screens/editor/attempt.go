package editor

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"minofall/core"
	"minofall/internal/base/job"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// attemptScreen plays a page for its goal. Any way to the goal counts.
type attemptScreen struct {
	*board.Screen
	env    *ui.Env
	rules  *core.Rules
	page   fumen.QueuedPage
	random *rand.Rand

	dealing *job.Job[deal]
	deal    deal
	// counted says that this deal can no longer add to solved: it has already, or its solution was shown.
	counted       bool
	solved, deals int
}

// deal is the pieces of one attempt.
type deal struct {
	queue []core.Kind
	// solution is nil if none was found. impossible says that there is proved to be none.
	solution   []movegen.Move
	impossible bool
}

func (s *screen) playForGoal() ui.Request {
	a := &attemptScreen{env: s.env, rules: s.rules.Rules, page: *s.page(), random: s.newRandom()}
	a.Screen = board.NewScreen(s.env, s.Player, a, board.Options{Name: "attempt"})
	a.Card.Label, a.Card.Title = s.env.Tr("EDITOR"), cmp.Or(s.name, s.env.Tr("Your diagram"))
	a.Card.Words = goalWords(s.env.Translator, a.page.Goal)
	a.startDeal()
	return ui.Push(a)
}

func (a *attemptScreen) Close() { a.dealing.Cancel() }

// isEndless reports whether the page leaves its pieces to chance.
func (a *attemptScreen) isEndless() bool { return a.page.Pattern == "" && a.page.Queue == "" }

func (a *attemptScreen) startDeal() {
	const tries = 100
	queues := [][]core.Kind{solver.Kinds(a.page.Queue)}
	if a.page.Pattern != "" {
		queues = nil
		for pattern := patternOf(&a.page); len(queues) < tries; {
			queues = append(queues, pattern.Random(a.random))
		}
	}
	rules, page := a.rules, a.page
	a.Loading = true
	a.dealing = job.Start(a.env.Jobs,
		func(ctx context.Context) (deal, error) { return chooseDeal(ctx, rules, &page, queues) })
}

// chooseDeal takes the first queue that has a solution, or that is too large to rule out.
func chooseDeal(ctx context.Context, rules *core.Rules, page *fumen.QueuedPage, queues [][]core.Kind) (deal, error) {
	const limit = 3_000_000 // for all the queues together, so that the wait is short
	if rules.Traits().Width > solver.MaxWidth || len(queues[0]) == 0 {
		return deal{queue: queues[0]}, nil
	}
	finder, err := solver.New(rules)
	if err != nil {
		return deal{}, err
	}
	found, err := finder.Find(ctx, solver.Problem{
		Position: page.Diagram, Goal: page.Goal, Queues: slices.Values(queues),
	}, limit)
	switch {
	case len(found.Solutions) > 0:
		return deal{queue: found.Solutions[0].Queue, solution: found.Solutions[0].Moves}, err
	case found.TooLarge:
		return deal{queue: queues[found.Queues]}, err
	default:
		known := len(queues[0]) + len(page.Hold)
		return deal{queue: queues[0], impossible: known <= solver.MaxPieces}, err
	}
}

func (a *attemptScreen) Update(ms int) ui.Request {
	if dealt, ok := a.dealing.Take(); ok {
		if err := cmp.Or(dealt.Err, a.begin(dealt.Value)); err != nil {
			return ui.PopThen(ui.Refuse(a.env, err))
		}
	}
	request := a.Screen.Update(ms)
	// A game can end without a lock: at a hold or a spawn.
	if !a.Loading && a.Verdict().Outcome == board.Playing && !a.Board.Demonstrating() && a.Board.Game().Over() {
		a.Announce(a.Judge(nil))
	}
	return request
}

func (a *attemptScreen) begin(d deal) error {
	a.deal, a.counted = d, false
	a.deals++
	position := a.page.Diagram
	position.Queue = diagram.Letters(d.queue)
	setup := position.Setup(a.rules)
	setup.QueueEnds, setup.Seed = !a.isEndless(), a.random.Uint64()
	return a.Load(setup)
}

func (a *attemptScreen) Judge(latest *board.Lock) board.Verdict {
	game, goal := a.Board.Game(), a.page.Goal
	tally := diagram.Tally{
		Lines:       game.Status().Lines,
		FullRows:    len(a.page.Board) - len(a.page.WithoutFullRows(a.rules.Traits().Width)),
		GarbageLeft: diagram.Of(game).GarbageRows() != 0,
	}
	if latest != nil {
		tally.Piece, tally.Clear = latest.Piece.Kind, latest.Clear
	}
	rowsUsed := game.StackHeight() + tally.Lines + tally.FullRows
	switch {
	case goal.ReachedBy(tally):
		if !a.counted {
			a.solved++
		}
		a.counted = true
		return board.Verdict{Outcome: board.Succeeded, Words: a.env.Tr("Well done!")}
	case latest != nil && goal.Kind == diagram.PerfectClear && rowsUsed > goal.Count:
		words := a.env.Tr("That is above the goal's lines.")
		return board.Verdict{Outcome: board.Failed, Words: words, BlamesPiece: true}
	case !a.isEndless() && a.Placed() == len(a.deal.queue)+len(a.page.Hold):
		return board.Verdict{Outcome: board.Failed, Words: a.env.Tr("The pieces ran out before the goal.")}
	case game.Over():
		words := a.env.Tr("There is no room for the next piece.")
		return board.Verdict{Outcome: board.Failed, Words: words, BlamesPiece: true}
	case a.deal.impossible:
		return board.Verdict{Words: a.env.Tr("These pieces cannot reach the goal."), Tone: scene.Gold}
	default:
		return board.Verdict{}
	}
}

func (a *attemptScreen) Offers(board.Outcome) (help, onward []board.Offer) {
	if a.deal.solution != nil {
		help = append(help, board.Help("Show me", a.showMe))
	}
	if a.page.Pattern != "" || a.isEndless() {
		onward = append(onward, board.Offer{Label: "New deal", Key: control.Redo, Do: ui.Staying(a.startDeal)})
	}
	return help, onward
}

func (a *attemptScreen) showMe() {
	a.counted = true
	a.Retry()
	moves, _ := movegen.MovesFor(*a.Board.Game(), a.deal.solution)
	a.Demonstrate(moves)
}

func (a *attemptScreen) Surround(*ui.Canvas) hud.Practice {
	return hud.Practice{Backdrop: scene.Aurora, Figures: [2]hud.Progress{
		{Label: "SOLVED", Value: scene.Count(a.solved)},
		{Label: "DEALS", Value: scene.Count(a.deals)},
	}}
}

func (a *attemptScreen) Draw(c *ui.Canvas) {
	if a.Empty() { // the first deal is on its way
		c.Scene.Backdrop = scene.Aurora
		return
	}
	a.Screen.Draw(c)
}
