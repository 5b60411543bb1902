package learn

import (
	"math/rand/v2"
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/bots/movegen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/teach/opener"
	"minofall/internal/view/board"
	"minofall/internal/view/ui"
)

// trainerScreen deals bags, and guides the player through an opener with each.
type trainerScreen struct {
	Deps
	boardScreen
	book    *opener.Book
	offered []*opener.Opener
	random  *rand.Rand
	// dealing is nil unless a deal is under way. Until it ends, the book and random are its own.
	dealing *job.Job[dealt]

	deal dealt
	// guided is the opener that is outlined. It changes if the player starts on another.
	guided *opener.Opener
	// plan is the way on from the turn in planned. After a mistake it is the one that was missed.
	plan    opener.Plan
	planned turnState
	// shownFrom is how many pieces had been placed when "Show me" began.
	shownFrom int
	// aided says that the outlines have come back for this bag, and graded that it has changed the level already.
	aided, graded bool
	outlines      []scene.Outline
}

// turnState changes whenever a piece is placed or held.
type turnState struct {
	placed   int
	holdUsed bool
}

func openTrainer(env *ui.Env, deps Deps, book *opener.Book, offered []*opener.Opener) ui.Request {
	b, err := board.New(env, deps.Player, core.Setup{Rules: deps.Rules})
	if err != nil {
		return ui.Refuse(env, err)
	}
	s := &trainerScreen{Deps: deps, boardScreen: boardScreen{env: env, board: b}, book: book, offered: offered, random: rand.New(rand.NewPCG(deps.NewSeed(), 0))}
	b.OnLock = func(*board.Lock) { s.follow() }
	s.startDeal()
	return ui.Push(s)
}

func (s *trainerScreen) Name() string { return "opener" }

// play hands the board to the player, from wherever it now stands.
func (s *trainerScreen) play() {
	s.card.resume()
	s.judge()
}

func (s *trainerScreen) turn() turnState {
	game := s.board.Game()
	_, inPlay := game.Piece()
	_, canHold := game.Held()
	return turnState{len(s.board.Locks()), inPlay && !canHold}
}

func (s *trainerScreen) played() (moves []movegen.Move) {
	for _, lock := range s.board.Locks() {
		moves = append(moves, movegen.Move{Piece: lock.Piece, Spin: lock.Clear.Spin})
	}
	return moves
}

// hand returns every piece that is left in the deal, those beyond the previews included.
func (s *trainerScreen) hand() opener.Hand {
	game, turn := s.board.Game(), s.turn()
	held, _ := game.Held()
	used := turn.placed
	if held.Kind != core.Empty {
		used++
	}
	queue := slices.Clone(s.deal.Queue[used:])
	if piece, inPlay := game.Piece(); inPlay {
		queue[0] = piece.Kind
	}
	return opener.Hand{Queue: queue, Hold: held.Kind, HoldUsed: turn.holdUsed}
}

// planFor returns the easiest way to finish one opener from here.
func (s *trainerScreen) planFor(o *opener.Opener) (opener.Plan, bool) {
	own := slices.DeleteFunc(slices.Clone(s.deal.Variations), func(v *opener.Variation) bool { return v.Opener != o })
	return opener.Easiest(own, s.played(), s.hand())
}

// planFrom guides the first opener that can still be finished, going round those on offer from an index.
func (s *trainerScreen) planFrom(first int) bool {
	for i := range s.offered {
		o := s.offered[(first+i)%len(s.offered)]
		if plan, ok := s.planFor(o); ok {
			s.guided, s.plan = o, plan
			s.advise()
			return true
		}
	}
	return false
}

func (s *trainerScreen) switchOpener() { s.planFrom(slices.Index(s.offered, s.guided) + 1) }

// follow judges the latest placement or hold, if there has been one.
func (s *trainerScreen) follow() {
	if s.dealing == nil && !s.card.ended && s.turn() != s.planned {
		s.judge()
	}
}

func (s *trainerScreen) judge() {
	before, played := s.planned, s.played()
	s.planned = s.turn()
	fit, closest := opener.Strayed, s.guided
	for _, v := range s.deal.Variations {
		if f := v.Fit(played); f > fit {
			fit, closest = f, v.Opener
		}
	}
	switch {
	case fit == opener.Following && s.planFrom(slices.Index(s.offered, s.guided)):
	case s.board.Demonstrating():
		s.plan.Steps = nil
	case fit == opener.Finished:
		s.guided = closest
		s.succeed()
	case fit == opener.Unspun:
		s.fail("Right place, but the T must spin in once its rows are full.")
	case fit == opener.Strayed:
		s.fail("That is not where this piece goes.")
	case s.planned.placed == before.placed:
		s.fail("After that hold, the pieces no longer fit.")
	default:
		s.fail("After that piece, the rest no longer fit.")
	}
}

func (s *trainerScreen) succeed() {
	s.env.Feedback.Cue(sound.Success)
	s.Progress.Increment(builtKey(s.guided))
	s.Progress.Increment(openersBuiltKey)
	words := i18n.Msg("Well done!")
	if level := s.levelOf(s.guided); !s.aided && !s.graded && level < learntLevel {
		s.Progress.Set(levelKey(s.guided), level+1)
		if words = "Well done! The outlines fade a little."; level+1 == learntLevel {
			words = "Well done! Next time, from memory."
		}
	}
	s.plan.Steps = nil
	s.end(words, scene.Good, s.dealButton(), retryButton(s.retry), backButton())
}

func (s *trainerScreen) fail(why i18n.Msg) {
	s.env.Feedback.Cue(sound.Fault)
	if !s.graded {
		s.Progress.Set(levelKey(s.guided), max(s.levelOf(s.guided)-1, 0))
	}
	s.aided = true
	s.end(why, scene.Danger, undoButton(s.undo), showButton(s.showMe), retryButton(s.retry), s.dealButton(), backButton())
}

func (s *trainerScreen) end(words i18n.Msg, tone scene.Tone, buttons ...button) {
	s.env.Log.Info("opener over", "opener", s.guided.ID, "built", tone == scene.Good)
	buttons[0].primary, s.board.Frozen, s.graded = true, true, true
	s.card.buttons = buttons
	s.setStatus(words, tone)
	s.card.end(s.env)
}

// undo ends a demonstration, or takes back a hold, or else the last piece.
func (s *trainerScreen) undo() {
	switch {
	case s.board.Demonstrating():
		s.endShow()
		return
	case s.turn().holdUsed:
		// A hold button that was down as the piece spawned acted then, and goes only with the piece before.
		if s.board.Respawn(); s.turn().holdUsed {
			s.board.Undo()
		}
	default:
		s.board.Undo()
	}
	s.play()
}

func (s *trainerScreen) retry() {
	s.board.Retry()
	s.play()
}

// showMe plays the rest of the opener, and then goes back to where the player was.
func (s *trainerScreen) showMe() {
	if s.card.ended || s.board.Demonstrating() {
		s.undo()
	}
	if s.board.Respawn(); !s.planFrom(slices.Index(s.offered, s.guided)) {
		s.retry()
	}
	var placements []movegen.Move
	for _, step := range s.plan.Steps {
		placements = append(placements, step.Move)
	}
	moves, _ := movegen.MovesFor(*s.board.Game(), placements) // a plan's moves can all be reached
	s.aided, s.shownFrom = true, len(s.board.Locks())
	s.board.Demonstrate(moves, s.endShow)
	s.play()
}

func (s *trainerScreen) endShow() {
	s.board.Rewind(s.shownFrom)
	s.play()
}

func (s *trainerScreen) Handle(in control.Input) ui.Request {
	if s.takeDeal(); s.dealing != nil {
		if _, plays := in.Action.Button(); in.Is(control.Back) && !plays {
			return ui.Back(s.env)
		}
		return ui.Stay()
	}
	request := s.boardScreen.Handle(in)
	s.follow()
	return request
}

func (s *trainerScreen) Update(ms int) ui.Request {
	if s.dealing == nil {
		s.board.Advance(ms)
		s.follow()
	}
	return ui.Stay()
}
