package learn

import (
	"context"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
	"minofall/internal/scene"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

const (
	bestClearsKey = "clears.best"
	// clearHeight is the most lines that one clear may take, and clearPieces the most pieces
	// that can have a part in it.
	clearHeight, clearPieces = 4, 11
	// clearLimit keeps a search to a second or two. Four rows take a few milliseconds.
	clearLimit = 5_000_000
	// chanceLimit is for all the orders of the unseen pieces together.
	chanceLimit = 20_000_000
)

// clearsScreen is endless perfect-clear practice: one game, whose bags run on from each clear to the next.
type clearsScreen struct {
	*board.Screen
	env  *ui.Env
	deps Deps

	streak int
	// linesBefore is how many the game had cleared at the latest perfect clear.
	linesBefore int
	// shown says that the player has asked for this clear's solution, which is then outlined.
	shown bool
	// hopeless says that the pieces that will really come had no solution from the start.
	hopeless bool
	// seeking takes pieces back until there is a solution to show.
	seeking bool

	// stale says that the solver has yet to be asked about the position.
	stale    bool
	search   *job.Job[prospect]
	solution []movegen.Move
	outlines []scene.Outline
}

// prospect is what the solver makes of a position.
type prospect struct {
	// Answer is for the pieces that will really come. The player hears of it only by asking to be shown.
	solver.Answer
	// odds are for the pieces that the player can see, and what is left of their bag.
	odds solver.Odds
	// certain says that the pieces in view are enough for a solution.
	certain bool
}

func clearsTile(env *ui.Env, deps Deps) ui.Tile {
	return ui.Tile{
		Title: env.Tr("Perfect clears"), Detail: bestOr(env, deps.Progress.Get(bestClearsKey), "Endless practice"),
		About:    env.Tr("Empty the field again and again. After each piece, you see the chance that is left."),
		Backdrop: scene.Orbit, Piece: playfield.Emblem(core.O),
		Do: func() ui.Request {
			s := newClears(env, deps)
			if err := s.deal(); err != nil {
				return ui.Refuse(env, err)
			}
			return ui.Push(s)
		},
	}
}

func newClears(env *ui.Env, deps Deps) *clearsScreen {
	s := &clearsScreen{env: env, deps: deps}
	s.Screen = board.NewScreen(env, deps.Player, s, board.Options{Name: "clears"})
	s.Card.Label, s.Card.Title = env.Tr("ENDLESS PRACTICE"), env.Tr("Perfect clears")
	s.Card.Words = env.Tr("Empty the field within four lines, then do it again. Being shown, or a new deal, ends the streak.")
	return s
}

// Close stops the solver.
func (s *clearsScreen) Close() { s.search.Cancel() }

// deal starts a game with new bags.
func (s *clearsScreen) deal() error {
	if s.Verdict().Outcome != board.Impossible {
		s.streak = 0
	}
	s.linesBefore, s.shown = 0, false
	return s.Load(core.Setup{Rules: s.deps.Rules, Seed: s.deps.NewSeed(), NoGravity: true, NoTopOut: true})
}

// Judge leaves the position to the solver. A perfect clear does not stop play, but begins the next.
func (s *clearsScreen) Judge(latest *board.Lock) board.Verdict {
	rules, solution := s.deps.Rules, s.solution
	s.forgetSolution()
	s.stale = true
	if latest != nil && !latest.Clear.Perfect {
		// While the player follows the solution, the rest of it stays in view.
		if len(solution) > 0 && rules.Cells(solution[0].Piece) == rules.Cells(latest.Piece) {
			s.keepSolution(solution[1:])
		}
		if s.shown {
			return s.Verdict()
		}
	} else if latest != nil {
		s.countClear()
	}
	return board.Verdict{Words: s.env.Tr("Working out the chance…"), Tone: scene.Muted}
}

func (s *clearsScreen) countClear() {
	if !s.shown {
		s.streak++
		s.deps.Progress.Raise(bestClearsKey, s.streak)
	}
	s.env.Log.Info("perfect clear", "streak", s.streak)
	s.linesBefore, s.shown = s.Board.Game().Status().Lines, false
	s.Checkpoint()
}

func (s *clearsScreen) keepSolution(moves []movegen.Move) {
	s.solution, s.outlines = moves, board.SolutionOutlines(s.Board.Game(), moves)
}

func (s *clearsScreen) forgetSolution() {
	s.search.Cancel()
	s.stale, s.seeking, s.search, s.solution, s.outlines = false, false, nil, nil, nil
}

// Update takes the solver's answer, and asks it about a new position.
func (s *clearsScreen) Update(ms int) ui.Request {
	request := s.Screen.Update(ms)
	if result, answered := s.search.Take(); answered {
		s.takeAnswer(result.Value, result.Err)
	}
	if _, inPlay := s.Board.Game().Piece(); s.stale && inPlay {
		game, height := *s.Board.Game(), clearHeight-(s.Board.Game().Status().Lines-s.linesBefore)
		withOdds := !s.shown
		s.stale = false
		s.search = job.Start(s.env.Jobs,
			func(ctx context.Context) (prospect, error) { return prospectOf(ctx, game, height, withOdds) })
	}
	return request
}

func (s *clearsScreen) takeAnswer(p prospect, err error) {
	seeking := s.seeking
	s.seeking = false
	if s.Placed() == 0 {
		s.hopeless = p.Verdict == solver.None
	}
	if p.Verdict == solver.Solved {
		s.keepSolution(p.Moves)
	}
	switch {
	case err != nil:
		s.env.WarnOf(err)
	case s.shown && len(p.Moves) > 0:
		words := s.env.Trf("The {{.}} goes in the solid outline.", p.Moves[0].Piece.Kind.String())
		s.Announce(board.Verdict{Words: words, Tone: scene.Gold})
	case p.Verdict == solver.None && seeking && s.Placed() > 0:
		s.Undo()
		s.seeking = true
	case p.Verdict == solver.None && (s.shown || p.isLost()):
		s.env.Log.Info("no solution", "pieces", s.Placed())
		s.Announce(s.deadEnd())
	default:
		s.Announce(s.chance(p))
	}
}

// isLost reports whether no order of the unseen pieces has a solution.
func (p *prospect) isLost() bool { return !p.certain && !p.odds.TooLarge && p.odds.Solved == 0 }

// chance tells the player only what could be worked out from the screen.
func (s *clearsScreen) chance(p prospect) board.Verdict {
	const likely = 50
	switch {
	case p.certain:
		return board.Verdict{Words: s.env.Tr("The pieces that you can see have a solution."), Tone: scene.Good}
	case p.odds.Orders == 0:
		words := s.env.Tr("The search is too large to finish. There may still be a solution.")
		return board.Verdict{Words: words, Tone: scene.Gold}
	}
	// Rounding never makes a chance look certain, or lost.
	percent := 100
	if p.odds.Solved < p.odds.Orders {
		percent = ui.Clamp((100*p.odds.Solved+p.odds.Orders/2)/p.odds.Orders, 1, 99)
	}
	words, tone := i18n.Msg("Chance from what you can see: {{.}}"), scene.Good
	if p.odds.Sampled {
		words = "Chance from what you can see: about {{.}}"
	}
	if percent < likely {
		tone = scene.Gold
	}
	return board.Verdict{Words: s.env.Trf(words, scene.Percent(percent)), Tone: tone}
}

func (s *clearsScreen) deadEnd() board.Verdict {
	if s.hopeless {
		words := s.env.Tr("These pieces have no solution. A new deal keeps your streak.")
		return board.Verdict{Outcome: board.Impossible, Words: words}
	}
	return board.Verdict{Outcome: board.Failed, Words: s.env.Tr("No solution is left."), BlamesPiece: true}
}

// prospectOf asks about a clear of at most a height: first with the pieces in view, then with those beyond too.
func prospectOf(ctx context.Context, game core.Game, height int, withOdds bool) (p prospect, err error) {
	finder, err := solver.New(game.Rules())
	if err != nil {
		return p, err
	}
	q := solver.QuestionOf(&game)
	// The answer is for the piece as it spawned, whatever a quick player has done with the hold since.
	q.Height, q.HoldUsed = height, false
	p.Answer, err = finder.Solve(ctx, q, clearLimit)
	p.certain = p.Verdict == solver.Solved
	if err != nil || p.certain {
		return p, err
	}
	if withOdds {
		p.odds, err = finder.RoughChance(ctx, q, solver.BagOf(solver.Kinds(game.RestOfBag())), chanceLimit)
		if err != nil {
			return p, err
		}
	}
	for lastPreview := game.Rules().Traits().Previews - 1; q.Known() < clearPieces; {
		game.Do(core.MoveHard, nil)
		next, _ := game.Next(lastPreview)
		q.Queue = append(q.Queue, next.Kind)
	}
	p.Answer, err = finder.Solve(ctx, q, clearLimit)
	return p, err
}

func (s *clearsScreen) Offers(outcome board.Outcome) (help, onward []board.Offer) {
	show := board.Help("Show me", s.showMe)
	if s.shown && outcome == board.Playing {
		show = board.Help("Play it", s.playSolution)
	}
	// A new deal has no key, since a slip would end the streak.
	deal := board.Offer{Label: "New deal", Do: func() ui.Request { return stayOrRefuse(s.env, s.deal()) }}
	return []board.Offer{show}, []board.Offer{deal}
}

// showMe outlines a solution. At a dead end it first goes back to the last position that had one.
func (s *clearsScreen) showMe() {
	s.streak, s.shown = 0, true
	s.Rewind(s.Placed())
	s.seeking = true
}

func (s *clearsScreen) playSolution() {
	if s.solution == nil {
		return
	}
	s.Board.Respawn()
	moves, _ := movegen.MovesFor(*s.Board.Game(), s.solution)
	s.forgetSolution()
	s.Demonstrate(moves)
}

func (s *clearsScreen) Surround(*ui.Canvas) hud.Practice {
	around := hud.Practice{Backdrop: scene.Orbit, Figures: [2]hud.Progress{
		{Label: "IN A ROW", Value: scene.Count(s.streak)},
		{Label: "BEST", Value: scene.Count(s.deps.Progress.Get(bestClearsKey))},
	}}
	if s.shown {
		around.Outlines = s.outlines
	}
	return around
}
