package learn

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/game/finesse"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// exercise is a puzzle or one position of a lesson, with its card. Its texts are already translated.
type exercise struct {
	lesson.Position
	rules               *core.Rules
	label, title, words string
	// help outlines the solution's next placement, for as long as the player follows it.
	help lesson.Help
	// actions are those whose keys the card shows.
	actions  []control.Action
	backdrop scene.Backdrop
}

// series is a list of exercises that are played in turn.
type series struct {
	// name is the screen's.
	name  string
	count int
	// at returns an exercise's positions, which are solved in turn.
	at func(i int) ([]exercise, error)
	// next labels the button that leads to the following exercise.
	next i18n.Msg
	// solved is told when the last position is solved, and whether "Show me" was used for it.
	solved func(i int, shown bool)
	// hint, if set, adds a Hint button. "Show me" then gives the answer away, and a success after it says so.
	// It is called for each hint, as a search that was cancelled may still be running.
	hint func() hintSearch
}

// exerciseScreen plays a series.
type exerciseScreen struct {
	*board.Screen
	series
	env *ui.Env

	index     int
	positions []exercise
	position  int
	current   *exercise
	solution  []lesson.Placed
	bestKeys  [][]finesse.Key // for each of the solution's pieces
	shown     bool
	// opponent is the current position's, after so many of the player's pieces.
	opponent   core.Game
	opponentAt int

	// hinted is the place that a hint has given, until the position changes.
	hinted  scene.Shape
	hinting *job.Job[foundHint]
	outline [1]scene.Outline
}

// openSeries opens a series at one of its exercises.
func openSeries(env *ui.Env, deps Deps, list series, first int) ui.Request {
	s := &exerciseScreen{series: list, env: env}
	s.Screen = board.NewScreen(env, deps.Player, s, board.Options{Name: list.name})
	s.Card.Detail, s.Board.Reply = s.drawKeys, s.reply
	if err := s.load(first); err != nil {
		return ui.Refuse(env, err)
	}
	return ui.Push(s)
}

func (s *exerciseScreen) load(index int) error {
	positions, err := s.at(index)
	if err != nil {
		return err
	}
	return s.loadPosition(index, positions, 0)
}

func (s *exerciseScreen) loadPosition(index int, positions []exercise, position int) error {
	next := &positions[position]
	solution, err := next.Prove(next.rules)
	if err != nil {
		return err
	}
	game, err := next.Start(next.rules)
	if err != nil {
		return err
	}
	s.index, s.positions, s.position = index, positions, position
	s.current, s.solution, s.shown = next, solution, false
	s.Card.Label, s.Card.Title, s.Card.Words = next.label, next.title, next.words
	s.findBestKeys()
	s.env.Log.Info("exercise", "number", index+1, "position", position+1)
	return s.LoadFrom(game)
}

func (s *exerciseScreen) isLast() bool { return s.index+1 == s.count }

func (s *exerciseScreen) hasMorePositions() bool { return s.position+1 < len(s.positions) }

// reply lets the opponent answer the latest piece.
func (s *exerciseScreen) reply(game *core.Game) { s.followOpponent().SendTo(game) }

// followOpponent brings the opponent's game to where the player's is, and returns its latest attack.
func (s *exerciseScreen) followOpponent() (latest lesson.Garbage) {
	s.opponentAt = s.Placed()
	if o := s.current.Opponent; o != nil {
		s.opponent, latest = o.After(s.current.rules, s.placed())
	}
	return latest
}

func (s *exerciseScreen) placed() (all []lesson.Placed) {
	for _, lock := range s.Board.Locks() {
		all = append(all, lesson.Placed{Piece: lock.Piece, Clear: lock.Clear, Rose: lock.Rose})
	}
	return all
}

// Judge ends the attempt if the latest piece has decided it.
func (s *exerciseScreen) Judge(latest *board.Lock) board.Verdict {
	s.forgetHint()
	s.followOpponent()
	verdict := lesson.Playing
	if latest != nil {
		placed := s.placed()
		placed[len(placed)-1].Fault = latest.Fault && s.countsKeys()
		verdict = s.current.Judge(s.Board.Game(), placed, s.solution)
	}
	if verdict == lesson.Playing {
		return board.Verdict{Words: label.ExerciseGoal(s.env.Translator, &s.current.Goal)}
	}
	s.env.Log.Info("exercise over", "solved", verdict == lesson.Solved)
	if verdict.Failed() {
		words := s.env.Tr(label.Miss(verdict))
		return board.Verdict{Outcome: board.Failed, Words: words, BlamesPiece: verdict.BlamesPiece()}
	}
	if !s.hasMorePositions() {
		s.solved(s.index, s.shown)
	}
	return board.Verdict{Outcome: board.Succeeded, Words: s.env.Tr(s.praise())}
}

func (s *exerciseScreen) praise() i18n.Msg {
	switch {
	case s.hint != nil && s.shown:
		return "That is the way. To mark it solved, come back and do it without the solution."
	case s.hasMorePositions():
		return "Good. Now try one with less help."
	case s.isLast():
		return "Well done! That was the last one."
	default:
		return "Well done!"
	}
}

// Offers gives the hint key to Hint in a series that has hints, and there lets an exercise be skipped.
func (s *exerciseScreen) Offers(outcome board.Outcome) (help, onward []board.Offer) {
	help = []board.Offer{board.Help("Show me", s.showMe)}
	next := board.Offer{Label: s.next, Do: func() ui.Request { return stayOrRefuse(s.env, s.load(s.index+1)) }}
	switch {
	case outcome == board.Succeeded && s.hasMorePositions():
		return help, []board.Offer{{Label: "Next position", Do: func() ui.Request {
			return stayOrRefuse(s.env, s.loadPosition(s.index, s.positions, s.position+1))
		}}}
	case outcome == board.Succeeded:
	case s.hint == nil:
		return help, nil
	default:
		help = []board.Offer{board.Help("Hint", s.seekHint), {Label: "Solution", Do: ui.Staying(s.showMe)}}
		next.Label = "Skip"
	}
	if s.isLast() {
		return help, nil
	}
	return help, []board.Offer{next}
}

func (s *exerciseScreen) showMe() {
	s.Retry()
	s.shown = true
	s.Demonstrate(s.current.Solution)
}

func (s *exerciseScreen) Surround(*ui.Canvas) hud.Practice {
	placed, all := s.Placed(), s.current.Pieces()
	if s.Verdict().BlamesPiece {
		placed--
	}
	target := scene.Outline{Shape: s.guidedPlace(), Tone: scene.Good}
	if s.current.help == lesson.FirstPiece && !s.current.Goal.Outlines {
		target.Dashed, target.Fade = true, 0.15
	}
	if s.hinted.Kind != core.Empty && !s.Board.Game().Status().Clearing {
		target.Shape = s.hinted
	}
	around := hud.Practice{Backdrop: s.current.backdrop, HidePiece: s.Verdict().Outcome != board.Playing}
	around.Figures[0] = hud.Progress{Label: "TO PLACE", Value: scene.Count(all - placed), Part: placed, Whole: all}
	if count := len(s.positions); count > 1 {
		at := s.position + 1
		around.Figures[1] = hud.Progress{Label: "POSITION", Value: scene.Count(at), Part: at, Whole: count}
	}
	if s.current.Opponent != nil {
		around.Opponent = &s.opponent
	}
	if target.Shape.Kind != core.Empty {
		s.outline[0] = target
		around.Outlines = s.outline[:]
	}
	return around
}

// helps reports whether the help extends to a piece, counted from 0.
func (s *exerciseScreen) helps(piece int) bool {
	return s.current.help == lesson.EveryPiece || (s.current.help == lesson.FirstPiece && piece == 0)
}

// guidedPlace returns the solution's next placement, or the one that was just missed, or nothing.
func (s *exerciseScreen) guidedPlace() scene.Shape {
	locks, outcome, followed := s.Board.Locks(), s.Verdict().Outcome, 0
	for followed < min(len(locks), len(s.solution)) &&
		lesson.Compare(s.current.rules, locks[followed].Piece, s.solution[followed].Piece) == lesson.Playing {
		followed++
	}
	following := followed == len(locks) && outcome == board.Playing && !s.Board.Game().Status().Clearing
	missed := followed == len(locks)-1 && outcome == board.Failed && locks[followed].Clear.Lines == 0
	if followed < len(s.solution) && (following || missed) && (s.current.Goal.Outlines || s.helps(followed)) {
		place := s.solution[followed].Piece
		if missed {
			place.Y += locks[followed].Rose // the garbage that the miss let in has lifted the stack
		}
		return playfield.ShapeOf(s.current.rules, place)
	}
	return scene.Shape{}
}
