package editor

import (
	"context"

	"minofall/core"
	"minofall/internal/base/job"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
	"minofall/internal/game/diagram"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/board"
	"minofall/internal/view/ui"
)

// finding is what a search came to. The odds are worked out only if the queue is too short to settle the question.
type finding struct {
	solver.Answer
	odds solver.Odds
}

// solveScreen searches a position for a perfect clear, and steps through the solution.
type solveScreen struct {
	ui.Base
	env      *ui.Env
	rules    *core.Rules
	position diagram.Diagram
	board    *board.Board
	menu     ui.Menu

	question solver.Question
	// heights are those that the stack's cells allow.
	heights           []int
	halfTurns, newBag bool

	solver *solver.Solver
	search *job.Job[finding] // nil unless it is running
	found  *finding          // nil until it has finished

	// outlines are where the rest of the solution's pieces go.
	outlines []scene.Outline
}

// openSolve starts the solver on the page on show. A pattern or a goal is a question for the list of solutions.
func (s *screen) openSolve() ui.Request {
	if s.page().Pattern != "" || s.page().Goal.Kind != diagram.NoGoal {
		return s.openSolutions()
	}
	return startSolver(s.env, s.Player, s.rules.Rules, s.page().Diagram)
}

func startSolver(env *ui.Env, player board.Player, rules *core.Rules, position diagram.Diagram) ui.Request {
	s := &solveScreen{env: env, rules: rules, position: position, halfTurns: rules.Traits().HalfTurn}
	finder, err := solver.New(rules)
	if err != nil {
		return refuseWideField(env)
	}
	setup := s.setup(rules)
	s.board, err = board.New(env, player, setup)
	if err != nil {
		return ui.Refuse(env, err)
	}
	s.question = solver.QuestionOf(s.board.Game())
	s.question.Queue, s.question.Hold, s.question.HoldUsed = solver.Kinds(position.Queue), setup.Hold, false
	s.question.Rows = position.Rows() // with its full rows, which count towards the height
	s.chooseHeight(finder.Targets(s.question))
	s.start()
	return ui.Push(s)
}

func refuseWideField(env *ui.Env) ui.Request {
	env.Warn(env.Trf("The solver takes a field of up to {{.}} columns.", solver.MaxWidth))
	return ui.Stay()
}

// hasNoPiece reports whether the position names none. A game needs one, so setup adds one that Draw hides.
func (s *solveScreen) hasNoPiece() bool { return s.position.Queue == "" && s.position.Hold == "" }

func (s *solveScreen) setup(rules *core.Rules) core.Setup {
	setup := s.position.Setup(rules)
	if s.hasNoPiece() {
		setup.Queue = "O"
	}
	return setup
}

// chooseHeight goes up to the usual four lines, and further if there are the pieces for it.
func (s *solveScreen) chooseHeight(targets []solver.Target) {
	const usual = 4
	for i, t := range targets {
		s.heights = append(s.heights, t.Height)
		if i == 0 || t.Height <= usual || t.Pieces <= s.question.Known() {
			s.question.Height = t.Height
		}
	}
}

func (s *solveScreen) Name() string { return "solve" }

// Close stops the search.
func (s *solveScreen) Close() { s.search.Cancel() }

// bag returns the pieces that are taken to come after the queue.
func (s *solveScreen) bag() solver.Bag {
	if s.newBag {
		return 0
	}
	return bagAfter(s.position, "")
}

// start begins the search afresh.
func (s *solveScreen) start() {
	s.search.Cancel()
	s.search, s.found = nil, nil
	if err := s.prepare(); err != nil {
		s.env.WarnOf(err)
	} else if len(s.heights) > 0 {
		finder, q, bag := s.solver, s.question, s.bag()
		s.search = job.Start(s.env.Jobs,
			func(ctx context.Context) (finding, error) { return find(ctx, finder, q, bag) })
	}
	s.boardChanged()
}

func find(ctx context.Context, finder *solver.Solver, q solver.Question, bag solver.Bag) (f finding, err error) {
	f.Answer, err = finder.Solve(ctx, q, solver.DefaultLimit)
	if err == nil && f.Verdict == solver.None && finder.Unseen(q) > 0 {
		f.odds, err = finder.Chance(ctx, q, bag, solver.DefaultLimit)
	}
	return f, err
}

// prepare sets up the board and a solver. A cancelled search may still be using the last one.
func (s *solveScreen) prepare() error {
	finder, rules, err := newSolver(s.rules, s.halfTurns)
	if err != nil {
		return err
	}
	s.solver = finder
	return s.board.Load(s.setup(rules))
}

// newSolver also returns the rules that it solves under, which lack half turns unless those are wanted.
func newSolver(rules *core.Rules, halfTurns bool) (finder *solver.Solver, _ *core.Rules, err error) {
	if !halfTurns && rules.Traits().HalfTurn {
		rules, err = solver.WithoutHalfTurns(rules)
		if err != nil {
			return nil, nil, err
		}
	}
	finder, err = solver.New(rules)
	return finder, rules, err
}

func (s *solveScreen) cancel() {
	s.search.Cancel()
	s.search = nil
}

func (s *solveScreen) solved() bool { return s.found != nil && s.found.Verdict == solver.Solved }

// boardChanged brings the outlines up to date, and stops the clock that a board starts when it is loaded or rewound.
func (s *solveScreen) boardChanged() {
	s.board.Frozen, s.outlines = true, nil
	if s.solved() {
		s.outlines = board.SolutionOutlines(s.board.Game(), s.found.Moves[s.step():])
	}
}

// step returns how many of the solution's pieces have been placed.
func (s *solveScreen) step() int { return len(s.board.Locks()) }

// goTo shows the position after so many pieces of the solution, and stops a demonstration.
func (s *solveScreen) goTo(step int) {
	s.board.Rewind(max(step, 0))
	s.play(s.found.Moves[s.step():ui.Clamp(step, s.step(), len(s.found.Moves))])
	for s.board.Demonstrating() {
		s.board.Advance(1000)
	}
	s.boardChanged()
}

// playOut plays the rest of the solution, or all of it if it is over.
func (s *solveScreen) playOut() {
	s.board.Rewind(s.step() % len(s.found.Moves))
	s.play(s.found.Moves[s.step():])
	s.boardChanged()
}

func (s *solveScreen) play(placements []movegen.Move) {
	moves, _ := movegen.MovesFor(*s.board.Game(), placements)
	s.board.Demonstrate(moves, s.boardChanged)
}

func (s *solveScreen) Handle(in control.Input) ui.Request {
	return s.menu.Handle(s.env, in, s.items())
}

func (s *solveScreen) Update(ms int) ui.Request {
	if result, ok := s.search.Take(); ok {
		s.finish(result)
	}
	if s.board.Demonstrating() {
		before := s.step()
		s.board.Advance(ms)
		if s.step() != before {
			s.boardChanged()
		}
	}
	return ui.Stay()
}

func (s *solveScreen) finish(result job.Result[finding]) {
	s.search = nil
	if result.Err != nil {
		s.env.WarnOf(result.Err)
		return
	}
	s.found = &result.Value
	s.env.Log.Info("solver finished", "verdict", s.found.Verdict, "pieces", len(s.found.Moves))
	s.boardChanged()
}
