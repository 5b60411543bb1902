package board

import (
	"cmp"
	"slices"

	"minofall/core"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/ui"
)

// Options is how one board screen differs from another.
type Options struct {
	// Name is the screen's.
	Name string
	// NoUndo suits a task of one piece. UndoesHold makes Undo take back a hold by itself, before any piece.
	NoUndo, UndoesHold bool
	// Redoes offers Redo beside Undo.
	Redoes bool
	// WaitsForKey keeps the piece still until the player's first press, so there is time to think under any gravity.
	WaitsForKey bool
}

// Screen is a board with a card beside it, played for a task. It looks after undo, retry, demonstrations and
// the verdict. A task embeds it, and takes over Update and Close if it has jobs of its own.
type Screen struct {
	ui.Base
	Board *Board
	Card  Card
	// Loading says that the next position is on its way. The last stays in view, and only Back works.
	Loading bool

	env     *ui.Env
	options Options
	task    Task
	verdict Verdict
	// kept is how many of the board's locks are before the checkpoint.
	kept int
	// shownFrom is what Placed returned when the demonstration began.
	shownFrom int
	// begun says that the player has pressed something since they were handed the board.
	begun bool
}

// NewScreen returns a screen that waits for [Screen.Load].
func NewScreen(env *ui.Env, player Player, task Task, options Options) *Screen {
	s := &Screen{Board: newBoard(env, player), Loading: true, env: env, options: options, task: task}
	s.Board.OnLock = func(latest *Lock) { s.Announce(task.Judge(latest)) }
	return s
}

// Name returns the name in the options.
func (s *Screen) Name() string { return s.options.Name }

// Load starts an attempt from a setup.
func (s *Screen) Load(setup core.Setup) error { return s.begin(s.Board.Load(setup)) }

// LoadFrom starts an attempt from a moment of another game.
func (s *Screen) LoadFrom(game core.Game) error { return s.begin(s.Board.loadFrom(game)) }

func (s *Screen) begin(err error) error {
	if err == nil {
		s.Loading, s.kept = false, 0
		s.Play()
	}
	return err
}

// Checkpoint starts a new attempt from where the game stands. Undo and Retry go no further back.
func (s *Screen) Checkpoint() { s.kept = len(s.Board.Locks()) }

// Placed counts the pieces of this attempt.
func (s *Screen) Placed() int { return len(s.Board.Locks()) - s.kept }

// Verdict returns the latest one.
func (s *Screen) Verdict() Verdict { return s.verdict }

// Play hands the board to the player as it stands, and asks the judge about it.
func (s *Screen) Play() {
	s.verdict, s.begun = Verdict{}, false
	s.Card.resume()
	s.Announce(s.task.Judge(nil))
}

// Announce puts a verdict on the card, with the offers that go with it.
func (s *Screen) Announce(v Verdict) {
	changed := v.Outcome != s.verdict.Outcome
	s.verdict = v
	s.Card.offers = s.offers()
	if changed {
		s.markOutcome()
	}
	s.freeze()
}

func (s *Screen) markOutcome() {
	switch s.verdict.Outcome {
	case Playing:
		s.Card.resume()
		return
	case Succeeded:
		s.env.Feedback.Cue(sound.Success)
		s.Board.View().Celebrate(0, s.env.Now)
	case Failed, Impossible:
		s.env.Feedback.Cue(sound.Fault)
	case Halted:
	}
	s.Card.end(s.env)
}

// offers begins with what the player most likely wants.
func (s *Screen) offers() []Offer {
	help, onward := s.task.Offers(s.verdict.Outcome)
	// Every card needs Back, since a right click turns the piece.
	onward = append(onward, Offer{"Back", control.Pause, ui.Pop})
	retry := []Offer{{"Retry", control.Restart, ui.Staying(s.Retry)}}
	var undo []Offer
	if !s.options.NoUndo {
		undo = []Offer{{"Undo", control.Undo, ui.Staying(s.Undo)}}
	}
	if s.options.Redoes {
		undo = append(undo, Offer{"Redo", control.Redo, ui.Staying(s.redo)})
	}
	switch v := s.verdict; {
	case v.Outcome == Playing:
		return slices.Concat(help, undo, retry, onward)
	case v.Outcome == Impossible:
		return onward
	case v.Outcome == Succeeded:
		return slices.Concat(onward[:1], help, retry, onward[1:])
	case v.BlamesPiece:
		return slices.Concat(undo, help, retry, onward)
	default:
		return slices.Concat(retry, help, undo, onward)
	}
}

// Rewind goes back to when so many pieces of this attempt had been placed, with the next as it spawned.
func (s *Screen) Rewind(placed int) {
	s.Board.Rewind(s.kept + placed)
	s.Play()
}

// Retry goes back to the start of the attempt.
func (s *Screen) Retry() {
	if s.kept == 0 {
		s.Board.Retry() // which is sure to get there, however long the game
	}
	s.Rewind(0)
}

// Undo takes back a demonstration, or else the last piece.
func (s *Screen) Undo() {
	if s.Board.Demonstrating() {
		s.Rewind(s.shownFrom)
		return
	}
	if s.options.UndoesHold && s.Board.HoldUsed() {
		s.Board.Respawn()
		// A hold button that was down as the piece spawned acted then, and goes only with the piece before.
		if !s.Board.HoldUsed() {
			s.Play()
			return
		}
	}
	s.Rewind(max(s.Placed()-1, 0))
}

func (s *Screen) redo() {
	s.Board.Redo()
	s.Play()
}

// Demonstrate plays moves from where the game stands, and then lets the player try from the same place.
// Meanwhile they can pause it, and step through it either way.
func (s *Screen) Demonstrate(moves []core.Move) {
	s.shownFrom = s.Placed()
	s.Board.demonstrate(moves, learnersPace(), func() { s.Rewind(s.shownFrom) })
	s.Announce(Verdict{})
}

func (s *Screen) freeze() {
	s.begun = s.begun && !s.Card.focused
	s.Board.Frozen = s.Card.focused || (s.options.WaitsForKey && !s.begun)
}

// Resume lets go of the keys, whose releases went to the screen above.
func (s *Screen) Resume() {
	if !s.Loading {
		s.Board.ReleaseAll()
	}
}

// Handle gives the board whatever the card does not take.
func (s *Screen) Handle(in control.Input) ui.Request {
	if s.Loading {
		if leaves(in) {
			return ui.Back(s.env)
		}
		return ui.Stay()
	}
	request, taken := s.Card.handle(s.env, in)
	if !taken {
		s.begun = (s.begun || movesPiece(in)) && !in.Interrupts() && !s.Board.Demonstrating()
		s.Board.Frozen = s.Card.focused // the pointer steers the piece even while it waits for a key
		demonstrating := s.Board.Demonstrating()
		s.Board.Handle(in)
		if demonstrating {
			s.Board.controlDemonstration(in)
		}
	}
	s.freeze()
	return request
}

func movesPiece(in control.Input) bool {
	_, plays := in.Action.Button()
	return (plays && in.Kind == control.Press) || in.Kind == control.MouseDown || in.Kind == control.Scroll
}

// Update lets time pass on the board.
func (s *Screen) Update(ms int) ui.Request {
	if !s.Loading {
		s.Board.Advance(ms)
	}
	return ui.Stay()
}

// Empty reports whether no position has been loaded yet.
func (s *Screen) Empty() bool { return s.Board.battle == nil }

// Draw shows the board and its card. The screen must not be empty.
func (s *Screen) Draw(c *ui.Canvas) {
	if !s.Card.focused {
		s.Board.drawHints(c)
	}
	around := s.task.Surround(c)
	s.Board.outlineKick(&around)
	area := s.Board.Draw(c, c.Body(), &around)
	s.Board.drawKick(c)

	tones := [...]scene.Tone{
		Playing: scene.Accent, Succeeded: scene.Good, Failed: scene.Danger, Halted: scene.Muted, Impossible: scene.Gold,
	}
	status, tone := s.verdict.Words, cmp.Or(s.verdict.Tone, tones[s.verdict.Outcome])
	var steps *demonstration
	if s.Board.Demonstrating() {
		steps = &s.Board.demo
		status, tone = c.Tr("Watch. Then it is your turn."), scene.Gold
	}
	s.Card.draw(c, area, steps, status, ui.Body().Strong().In(tone))
}
