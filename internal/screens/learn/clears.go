package learn

import (
	"context"

	"minofall/core"
	"minofall/internal/base/job"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
	"minofall/internal/scene"
	"minofall/internal/scene/sound"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

const (
	bestClearsKey = "clears.best"
	// clearHeight is the most lines that one clear may take, and clearPieces the most pieces that can have a part in it.
	clearHeight, clearPieces = 4, 11
	// clearLimit keeps a search to a second or two. Four rows take a few milliseconds.
	clearLimit = 5_000_000
)

// clearsScreen is endless perfect-clear practice: one game, whose bags run on from each clear to the next.
type clearsScreen struct {
	boardScreen
	deps Deps

	streak int
	// start is the game's counters at the latest clear. Undo and retry go no further back.
	start core.Status
	// shown says that the player has asked for this clear's solution, which is then outlined.
	shown bool
	// shownFrom is how many pieces had been placed when a demonstration began.
	shownFrom int
	// seeking takes pieces back until there is a solution to show.
	seeking bool
	// impossible says that there was no solution before a piece was placed.
	impossible bool

	// stale says that the solver has yet to be asked about the position.
	stale    bool
	search   *job.Job[solver.Answer]
	solution []movegen.Move
	outlines []scene.Outline
}

func clearsEntry(env *ui.Env, deps Deps) entry {
	progress := env.Tr("Endless practice")
	if best := deps.Progress.Get(bestClearsKey); best > 0 {
		progress = env.Trf("Best: {{.}} in a row", best)
	}
	return entry{
		title: "Perfect clears", about: "Empty the field again and again. You are told as soon as no solution is left.",
		progress: progress, backdrop: scene.Orbit, piece: core.O,
		open: func() ui.Request { return openClears(env, deps) },
	}
}

// openClears opens endless perfect-clear practice.
func openClears(env *ui.Env, deps Deps) ui.Request {
	s := &clearsScreen{boardScreen: boardScreen{env: env}, deps: deps}
	s.card.label, s.card.title = env.Tr("ENDLESS PRACTICE"), env.Tr("Perfect clears")
	s.card.words = env.Tr("Empty the field within four lines, then do it again. Being shown, or a new deal, ends the streak.")
	if err := s.deal(); err != nil {
		return ui.Refuse(env, err)
	}
	return ui.Push(s)
}

func (s *clearsScreen) Name() string { return "clears" }

// Close stops the solver.
func (s *clearsScreen) Close() { s.search.Cancel() }

// deal starts a game with new bags.
func (s *clearsScreen) deal() error {
	board, err := board.New(s.env, s.deps.Player, core.Setup{Rules: s.deps.Rules, Seed: s.deps.NewSeed(), NoGravity: true, NoTopOut: true})
	if err != nil {
		return err
	}
	if !s.impossible {
		s.streak = 0
	}
	s.board, board.OnLock = board, s.placed
	s.beginClear()
	return nil
}

func (s *clearsScreen) beginClear() {
	s.start, s.shown, s.impossible = s.board.Game().Status(), false, false
	s.play()
}

// play hands the board to the player, in a position that is new to the solver.
func (s *clearsScreen) play() {
	s.dropSolution()
	s.board.Frozen = false
	s.card.resume()
	s.setStatus("Looking for a solution…", scene.Muted)
	s.setButtons()
}

func (s *clearsScreen) dropSolution() {
	s.search.Cancel()
	s.stale, s.seeking, s.search, s.solution, s.outlines = true, false, nil, nil, nil
}

// piecesPlaced counts those since the latest clear.
func (s *clearsScreen) piecesPlaced() int { return s.board.Game().Status().Pieces - s.start.Pieces }

func (s *clearsScreen) placed(lock *board.Lock) {
	if lock.Clear.Perfect {
		s.cleared()
		return
	}
	// While the player follows the solution, the rest of it stays in view.
	rules, solution := s.deps.Rules, s.solution
	if s.dropSolution(); len(solution) > 0 && rules.Cells(solution[0].Piece) == rules.Cells(lock.Piece) {
		s.solution, s.outlines = solution[1:], board.SolutionOutlines(s.board.Game(), solution[1:])
	}
}

func (s *clearsScreen) cleared() {
	if !s.shown {
		s.streak++
		s.deps.Progress.Raise(bestClearsKey, s.streak)
	}
	s.env.Log.Info("perfect clear", "streak", s.streak)
	s.beginClear()
}

// pollSolver asks the solver about a new position, and takes its answer once there is one.
func (s *clearsScreen) pollSolver() {
	if _, inPlay := s.board.Game().Piece(); s.stale && inPlay {
		q, rules := s.question(), s.deps.Rules
		s.stale, s.search = false, job.Start(s.env.Jobs, func(ctx context.Context) (solver.Answer, error) {
			finder, err := solver.New(rules)
			if err != nil {
				return solver.Answer{}, err
			}
			return finder.Solve(ctx, q, clearLimit)
		})
	}
	result, answered := s.search.Take()
	answer := result.Value
	switch {
	case !answered:
	case result.Err != nil:
		s.env.Warn(result.Err.Error())
	case answer.Verdict == solver.Solved:
		s.seeking, s.solution, s.outlines = false, answer.Moves, board.SolutionOutlines(s.board.Game(), answer.Moves)
		s.reportSolution()
	case answer.Verdict == solver.TooLarge:
		s.seeking = false
		s.setStatus("The search is too large to finish. There may still be a solution.", scene.Gold)
	case s.seeking && s.piecesPlaced() > 0:
		s.undo()
		s.seeking = true
		s.pollSolver()
	default:
		s.deadEnd()
	}
}

// question gives the solver the pieces that will really come, beyond the previews too.
func (s *clearsScreen) question() solver.Question {
	ahead := *s.board.Game()
	q, lastPreview := solver.QuestionOf(&ahead), s.deps.Rules.Traits().Previews-1
	q.Height = clearHeight - (ahead.Status().Lines - s.start.Lines)
	// The answer is for the piece as it spawned, whatever a quick player has done with the hold since.
	q.HoldUsed = false
	for q.Known() < clearPieces {
		ahead.Do(core.MoveHard, nil)
		next, _ := ahead.Next(lastPreview)
		q.Queue = append(q.Queue, next.Kind)
	}
	return q
}

func (s *clearsScreen) deadEnd() {
	s.impossible = s.piecesPlaced() == 0
	s.env.Log.Info("no solution", "pieces", s.piecesPlaced())
	s.env.Feedback.Cue(sound.Fault)
	s.board.Frozen = true
	s.card.end(s.env)
	s.reportDeadEnd()
}

func (s *clearsScreen) Draw(c *ui.Canvas) {
	s.pollSolver()
	around := hud.Practice{Backdrop: scene.Orbit, Figures: [2]hud.Progress{
		{Label: "IN A ROW", Value: scene.Count(s.streak)},
		{Label: "BEST", Value: scene.Count(s.deps.Progress.Get(bestClearsKey))},
	}}
	if s.shown && !s.board.Demonstrating() {
		around.Outlines = s.outlines
	}
	s.card.draw(c, s.board.Draw(c, c.Body(), &around))
	s.card.drawHints(c, s.board.DrawHints)
}
