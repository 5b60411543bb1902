package mistakes

import (
	"context"

	"minofall/internal/base/job"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/teach/review"
	"minofall/internal/view/board"
	"minofall/internal/view/grade"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// help is how much of the answer the player has asked for.
type help uint8

const (
	noHelp help = iota
	reasonGiven
	moveShown
)

// retryScreen asks for one reviewed move to be made again, under its game's own rules, and grades the new one.
type retryScreen struct {
	*board.Screen
	env *ui.Env
	// tried is told of each move and of any help, and returns words about what follows from that.
	tried func(solved bool) string

	mode seat.Mode
	move *review.Move
	// outlines is the move that was played in the game, and then the better line.
	outlines []scene.Outline
	help     help
	// passed says that a good move has been made, with help or without.
	passed  bool
	grading *job.Job[review.Verdict]
}

// OpenTryAgain puts the player in the position of a reviewed move.
func OpenTryAgain(env *ui.Env, player board.Player, mode seat.Mode, move review.Move) ui.Request {
	s := &retryScreen{env: env, tried: func(bool) string { return "" }}
	s.Screen = newScreen(env, player, s, "try again")
	s.Card.Label = env.Tr("TRY IT AGAIN")
	if err := s.load(mode, &move); err != nil {
		return ui.Refuse(env, err)
	}
	return ui.Push(s)
}

func newScreen(env *ui.Env, player board.Player, task board.Task, name string) *board.Screen {
	return board.NewScreen(env, player, task, board.Options{Name: name, NoUndo: true, WaitsForKey: true})
}

// solves reports whether a move of a grade is good enough. It need not be the one that the review chose.
func solves(grade review.Grade) bool { return grade <= review.Good }

// Close stops any grading.
func (s *retryScreen) Close() {
	s.grading.Cancel()
	s.grading = nil
}

func (s *retryScreen) load(mode seat.Mode, move *review.Move) error {
	rules := move.Decision.Game.Rules()
	s.mode, s.move, s.help, s.passed = mode, move, noHelp, false
	played := scene.Outline{Shape: playfield.ShapeOf(rules, move.Played.Piece), Tone: scene.Danger, Dashed: true}
	s.outlines = append([]scene.Outline{played}, board.LineOutlines(&move.Decision.Game, move.BetterLine(), 1)...)
	s.Card.Title = label.Join(label.Mode(s.env.Translator, mode), pieceWords(s.env.Translator, move.Piece))
	s.env.Log.Info("retrying", "piece", move.Piece)
	return s.LoadFrom(move.Decision.Game)
}

// Judge stops at the first piece, and has it graded.
func (s *retryScreen) Judge(latest *board.Lock) board.Verdict {
	s.Close()
	if latest == nil {
		return s.ask()
	}
	old, move := *s.move, movegen.Move{Piece: latest.Piece, Spin: latest.Clear.Spin}
	rules := old.Decision.Game.Rules()
	s.grading = job.Start(s.env.Jobs, func(context.Context) (review.Verdict, error) {
		if old.Opener != nil && rules.Cells(move.Piece) == rules.Cells(old.Played.Piece) {
			return old.Verdict, nil // the search alone does not know the opener
		}
		return review.Judge(old.Decision, move), nil
	})
	return board.Verdict{Outcome: board.Halted, Words: s.env.Tr("Grading your move…")}
}

// ask sets the question, with the help that the player has asked for.
func (s *retryScreen) ask() board.Verdict {
	s.Card.Words = s.env.Tr("The dashed outline is the move in the game. The piece waits for your first key.")
	headline, advice := label.Reason(s.env.Translator, s.move.Reason)
	switch {
	case s.help == moveShown:
		if headline != "" {
			s.Card.Words = s.inYourGame(headline, advice)
		}
		words := s.env.Trf("The {{.}} goes in the green outline.", s.move.Better.Piece.Kind.String())
		return board.Verdict{Words: words, Tone: scene.Good}
	case s.help == reasonGiven && headline != "":
		s.Card.Words = s.inYourGame(headline, "")
		return board.Verdict{Words: advice, Tone: scene.Gold}
	case solves(s.move.Grade):
		return board.Verdict{Words: s.env.Tr("That move was sound. Try any other.")}
	default:
		return board.Verdict{Words: s.env.Tr("Find a better move.")}
	}
}

// inYourGame says what was wrong with the move that was played, and then any more.
func (s *retryScreen) inYourGame(headline, more string) string {
	return label.Sentences(s.env.Translator, s.env.Trf("In your game, {{.}}.", headline), more)
}

// Update gives the grade of the player's move once that is known.
func (s *retryScreen) Update(ms int) ui.Request {
	if graded, ok := s.grading.Take(); ok {
		s.Announce(s.report(&graded.Value))
	}
	return s.Screen.Update(ms)
}

func (s *retryScreen) report(v *review.Verdict) board.Verdict {
	s.env.Log.Info("retried", "grade", v.Grade)
	style := grade.StyleOf(v.Grade)
	grade := style.Sign + " " + s.env.Tr(style.Name)
	s.Card.Words = s.tried(solves(v.Grade))
	if !solves(v.Grade) {
		headline, _ := label.Reason(s.env.Translator, v.Reason)
		return board.Verdict{Outcome: board.Failed, Words: label.Join(grade, headline), Tone: style.Tone}
	}
	s.passed = true
	if headline, _ := label.Reason(s.env.Translator, s.move.Reason); headline != "" {
		s.Card.Words = s.inYourGame(headline, s.Card.Words)
	}
	return board.Verdict{Outcome: board.Succeeded, Words: grade, Tone: style.Tone}
}

// Offers gives a little more help each time: the reason, the better move, and then its line.
func (s *retryScreen) Offers(board.Outcome) (help, onward []board.Offer) {
	switch {
	case s.help == moveShown, s.passed:
		return []board.Offer{board.Help("Show the line", s.showLine)}, nil
	case s.help == reasonGiven, s.move.Reason.Cause == "":
		return []board.Offer{board.Help("Show me", func() { s.give(moveShown) })}, nil
	default:
		return []board.Offer{board.Help("Hint", func() { s.give(reasonGiven) })}, nil
	}
}

// onward offers the way to the following mistake, if there are more.
func (s *retryScreen) onward(more bool, next func() ui.Request) []board.Offer {
	switch {
	case !more:
		return nil
	case s.passed:
		return []board.Offer{{Label: "Next mistake", Do: next}}
	default:
		return []board.Offer{{Label: "Skip", Do: next}}
	}
}

func (s *retryScreen) give(more help) {
	s.tried(false)
	s.help = more
	s.Retry()
}

func (s *retryScreen) showLine() {
	s.help = moveShown
	s.Retry()
	// Garbage that rises on the way may put the rest of the line out of reach.
	moves, _ := movegen.MovesFor(*s.Board.Game(), s.move.BetterLine())
	s.Demonstrate(moves)
}

func (s *retryScreen) Surround(*ui.Canvas) hud.Practice {
	game := s.Board.Game()
	traits := game.Rules().Traits()
	around := hud.Practice{
		Backdrop:  playfield.Backdrop(s.mode, &traits, game.Status().Level),
		HidePiece: s.Verdict().Outcome != board.Playing,
	}
	switch {
	case s.Placed() > 0:
	case s.help == moveShown:
		around.Outlines = s.outlines
	default:
		around.Outlines = s.outlines[:1]
	}
	return around
}
