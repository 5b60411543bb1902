package openers

import (
	"math/rand/v2"
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/bots/movegen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/opener"
	"minofall/internal/view/board"
	"minofall/internal/view/ui"
)

// trainerScreen deals bags, and guides the player through an opener with each.
type trainerScreen struct {
	*board.Screen
	Deps
	env     *ui.Env
	book    *opener.Book
	offered []*opener.Opener
	random  *rand.Rand
	// diagram is the name of the player's diagram, if that is trained in place of the book's openers.
	diagram string
	// While dealing runs, nothing else may use the book or random.
	dealing *job.Job[dealt]

	deal dealt
	// guided is the opener that is outlined. It changes if the player starts on another.
	guided *opener.Opener
	// plan is the way on from the turn in planned. After a mistake it is the one that was missed.
	plan    opener.Plan
	planned turnState
	// aided says that the outlines have come back for this bag, and graded that it has changed the level already.
	aided, graded bool
	// wentOnAt is how many pieces had been placed when the player went on after the pay-off, or zero.
	wentOnAt int
	outlines []scene.Outline
}

// turnState changes whenever a piece is placed or held.
type turnState struct {
	placed   int
	holdUsed bool
}

func newTrainer(env *ui.Env, deps Deps, book *opener.Book, offered []*opener.Opener) *trainerScreen {
	s := &trainerScreen{
		Deps: deps, env: env, book: book, offered: offered, random: rand.New(rand.NewPCG(deps.NewSeed(), 0)),
	}
	s.Screen = board.NewScreen(env, deps.Player, s, board.Options{Name: "opener", UndoesHold: true})
	s.Card.Detail = s.drawBuildable
	s.startDeal()
	return s
}

func (s *trainerScreen) Handle(in control.Input) ui.Request {
	request := s.Screen.Handle(in)
	s.follow()
	return request
}

func (s *trainerScreen) Update(ms int) ui.Request {
	if deal, ok := s.dealing.Take(); ok {
		if err := s.begin(deal.Value); err != nil {
			return ui.Refuse(s.env, err)
		}
	}
	request := s.Screen.Update(ms)
	s.follow()
	if !s.Empty() {
		s.nameOpener()
	}
	return request
}

// follow judges what the screen does not ask about: a hold, or a piece of a demonstration.
func (s *trainerScreen) follow() {
	if !s.Loading && s.Verdict().Outcome == board.Playing && s.turn() != s.planned {
		s.Announce(s.Judge(nil))
	}
}

func (s *trainerScreen) turn() turnState { return turnState{s.Placed(), s.Board.HoldUsed()} }

func (s *trainerScreen) played() (moves []movegen.Move) {
	for _, lock := range s.Board.Locks() {
		moves = append(moves, movegen.Move{Piece: lock.Piece, Spin: lock.Clear.Spin})
	}
	return moves
}

// hand returns every piece that is left in the deal, those beyond the previews included.
func (s *trainerScreen) hand() opener.Hand {
	game, turn := s.Board.Game(), s.turn()
	held, _ := game.Held()
	used := turn.placed
	if held.Kind != core.Empty {
		used++
	}
	if s.deal.Hold != core.Empty {
		used--
	}
	queue := slices.Clone(s.deal.Queue[min(used, len(s.deal.Queue)):])
	if piece, inPlay := game.Piece(); inPlay && len(queue) > 0 {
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
			return true
		}
	}
	return false
}

// replan is planFrom for the guided opener first.
func (s *trainerScreen) replan() bool { return s.planFrom(slices.Index(s.offered, s.guided)) }

// Judge looks at all that has been played, and plans the way on from there.
func (s *trainerScreen) Judge(*board.Lock) board.Verdict {
	before, played := s.planned, s.played()
	s.planned = s.turn()
	if s.wentOnAt > 0 && s.Placed() >= s.wentOnAt {
		return board.Verdict{Words: s.env.Tr("Play on as you like. Nothing more is judged."), Tone: scene.Muted}
	}
	s.wentOnAt = 0
	fit, closest := opener.Strayed, s.deal.Variations[0]
	for _, v := range s.deal.Variations {
		if f := v.Fit(played); f > fit {
			fit, closest = f, v
		}
	}
	if fit == opener.Following && s.replan() {
		return s.advice()
	}
	switch {
	case s.Board.Demonstrating():
		s.plan.Steps = nil
		return board.Verdict{}
	case fit == opener.Finished:
		s.guided = closest.Opener
		return s.succeed(closest.Short)
	case fit == opener.Unspun:
		return s.fail("Right place, but the T must spin in once its rows are full.")
	case fit == opener.Strayed:
		return s.fail("That is not where this piece goes.")
	case s.planned.placed == before.placed:
		return s.fail("After that hold, the pieces no longer fit.")
	default:
		return s.fail("After that piece, the rest no longer fit.")
	}
}

func (s *trainerScreen) succeed(short bool) board.Verdict {
	s.env.Log.Info("opener over", "opener", s.guided.ID, "built", true)
	s.Progress.Increment(builtKey(s.guided))
	if s.diagram == "" {
		s.Progress.Increment(openersBuiltKey)
	}
	words := i18n.Msg("Well done!")
	if level := s.levelOf(s.guided); !s.aided && !s.graded && level < learntLevel {
		s.Progress.Set(levelKey(s.guided), level+1)
		words = "Well done! The outlines fade a little."
		if level+1 == learntLevel {
			words = "Well done! Next time, from memory."
		}
	}
	s.plan.Steps, s.graded = nil, true
	verdict := board.Verdict{Outcome: board.Succeeded, Words: s.env.Tr(words)}
	if short {
		verdict.Words = s.env.Trf("{{.}} This second bag has no pay-off from that shape.", verdict.Words)
	}
	return verdict
}

// goOn gives the board back after the pay-off.
func (s *trainerScreen) goOn() {
	s.wentOnAt = s.Placed()
	s.Play()
}

func (s *trainerScreen) fail(why i18n.Msg) board.Verdict {
	s.env.Log.Info("opener over", "opener", s.guided.ID, "built", false)
	if !s.graded {
		s.Progress.Set(levelKey(s.guided), max(s.levelOf(s.guided)-1, 0))
	}
	s.aided, s.graded = true, true
	return board.Verdict{Outcome: board.Failed, Words: s.env.Tr(why), BlamesPiece: true}
}
