package learn

import (
	"slices"
	"strings"

	"minofall/internal/base/i18n"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/teach/review"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// help is how much of the answer the player has asked for.
type help uint8

const (
	noHelp help = iota
	reasonGiven
	moveShown
)

// retryScreen asks for one reviewed move to be made again, and grades the new one.
type retryScreen struct {
	ui.Base
	env  *ui.Env
	deps Deps
	card card

	mode    seat.Mode
	move    *review.Move
	attempt *board.Retry
	help    help
	// passed says that a good move has been made, with help or without.
	passed bool

	// These are for a series of moves. tried is told of each move and of any help, and returns words about what
	// follows from that. onward returns the button that leads to the next in the series.
	tried  func(solved bool) string
	onward func() (b button, offered bool)
	figure hud.Progress
}

// OpenTryAgain puts the player in the position of a reviewed move.
func OpenTryAgain(env *ui.Env, deps Deps, mode seat.Mode, move review.Move) ui.Request {
	s := &retryScreen{env: env, deps: deps, tried: func(bool) string { return "" }, onward: func() (button, bool) { return button{}, false }}
	s.card.label = env.Tr("TRY IT AGAIN")
	if err := s.load(mode, &move); err != nil {
		return ui.Refuse(env, err)
	}
	return ui.Push(s)
}

func (s *retryScreen) Name() string { return "try again" }

// Close stops any grading.
func (s *retryScreen) Close() {
	if s.attempt != nil {
		s.attempt.Close()
	}
}

func (s *retryScreen) load(mode seat.Mode, move *review.Move) error {
	attempt, err := board.NewRetry(s.env, s.deps.Player, move)
	if err != nil {
		return err
	}
	s.mode, s.move, s.attempt, s.help, s.passed = mode, move, attempt, noHelp, false
	s.card.title = label.Join(label.Mode(s.env.Translator, mode), pieceWords(s.env.Translator, move.Piece))
	s.env.Log.Info("retrying", "piece", move.Piece)
	s.restart()
	return nil
}

// restart hands the position to the player, with the help that they have asked for.
func (s *retryScreen) restart() {
	s.attempt.Restart()
	s.card.resume()
	s.card.words = s.env.Tr("The dashed outline is the move in the game. The piece waits for your first key.")
	s.card.status, s.card.statusTone = s.env.Tr("Find a better move."), scene.Accent
	if board.Solves(s.move.Grade) {
		s.card.status = s.env.Tr("That move was sound. Try any other.")
	}
	if headline, advice := label.Reason(s.env.Translator, s.move.Reason); s.help >= reasonGiven && headline != "" {
		s.card.words = s.env.Trf("In your game, {{.}}.", headline)
		s.card.status, s.card.statusTone = advice, scene.Gold
		if s.help == moveShown {
			s.card.words = s.env.Trf("{{.Advice}} {{.Outcome}}", i18n.Args{"Advice": s.card.words, "Outcome": advice})
		}
	}
	if s.help == moveShown {
		s.card.status, s.card.statusTone = s.env.Trf("The {{.}} goes in the green outline.", s.move.Better.Piece.Kind.String()), scene.Good
	}
	s.card.buttons = slices.Concat([]button{s.helpButton(), retryButton(s.restart)}, s.leavingButtons())
}

func (s *retryScreen) leavingButtons() []button {
	if b, offered := s.onward(); offered {
		return []button{b, backButton()}
	}
	return []button{backButton()}
}

// helpButton gives a little more each time: the reason, the better move, and then its line.
func (s *retryScreen) helpButton() button {
	b, next := button{label: "Hint", shortcut: control.Hint}, reasonGiven
	switch {
	case s.help == moveShown, s.passed:
		b.label, b.do = "Show the line", ui.Staying(s.showLine)
		return b
	case s.help == reasonGiven, s.move.Reason.Cause == "":
		b.label, next = "Show me", moveShown
	}
	b.do = ui.Staying(func() {
		s.tried(false)
		s.help = next
		s.restart()
	})
	return b
}

func (s *retryScreen) showLine() {
	s.help = moveShown
	s.restart()
	s.card.status, s.card.statusTone = s.env.Tr("Watch. Then it is your turn."), scene.Gold
	s.attempt.ShowLine(s.restart)
}

// follow brings the card up to date with the move and its verdict.
func (s *retryScreen) follow() {
	if s.attempt.Placed() && !s.card.ended {
		s.card.status, s.card.statusTone = s.env.Tr("Grading your move…"), scene.Muted
		s.card.end(s.env)
	}
	if verdict, graded := s.attempt.Verdict(); graded {
		s.judge(&verdict)
	}
}

// judge shows the grade of the player's move.
func (s *retryScreen) judge(v *review.Verdict) {
	solved, style := board.Solves(v.Grade), hud.StyleOf(v.Grade)
	s.env.Log.Info("retried", "grade", v.Grade)
	s.passed = s.passed || solved
	s.card.words = s.tried(solved)
	s.card.status, s.card.statusTone = style.Sign+" "+s.env.Tr(style.Name), style.Tone
	leaving := s.leavingButtons()
	if solved {
		s.env.Feedback.Cue(sound.Success)
		s.attempt.Board.View().Celebrate(0, s.env.Now)
		if headline, _ := label.Reason(s.env.Translator, s.move.Reason); headline != "" {
			s.card.words = strings.TrimSpace(s.env.Trf("{{.Advice}} {{.Outcome}}", i18n.Args{"Advice": s.env.Trf("In your game, {{.}}.", headline), "Outcome": s.card.words}))
		}
		s.card.buttons = slices.Insert(leaving, 1, s.helpButton(), retryButton(s.restart))
	} else {
		s.env.Feedback.Cue(sound.Fault)
		headline, _ := label.Reason(s.env.Translator, v.Reason)
		s.card.status = label.Join(s.card.status, headline)
		s.card.buttons = slices.Insert(leaving, 0, retryButton(s.restart), s.helpButton())
	}
	s.card.buttons[0].primary = true
	s.card.end(s.env)
}

func (s *retryScreen) Handle(in control.Input) ui.Request {
	request, taken := s.card.handle(s.env, in)
	if !taken {
		s.attempt.Handle(in)
	} else if s.card.focused {
		s.attempt.Pause()
	}
	return request
}

func (s *retryScreen) Update(ms int) ui.Request {
	s.attempt.Advance(ms)
	return ui.Stay()
}

func (s *retryScreen) Draw(c *ui.Canvas) {
	s.follow()
	board := s.attempt.Board
	traits := board.Game().Rules().Traits()
	around := hud.Practice{
		Backdrop: hud.Backdrop(s.mode, &traits, board.Game().Status().Level), Figures: [2]hud.Progress{s.figure},
		Outlines: s.attempt.Outlines(s.help == moveShown), HidePiece: s.attempt.Placed(),
	}
	s.card.draw(c, board.Draw(c, c.Body(), &around))
	s.card.drawHints(c, board.DrawHints)
}
