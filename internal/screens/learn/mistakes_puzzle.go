package learn

import (
	"context"

	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/review"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// mistakePuzzle plays mistakes in turn. One that is missed is asked once more at the end.
type mistakePuzzle struct {
	// retryScreen shows the previous mistake, or has no attempt, until finding is done.
	retryScreen
	finding *job.Job[*review.Move]

	// queue begins with so many first askings. at is the one in play.
	queue      []mistake
	firsts, at int
	solved     int
	// decided says that this asking has been counted as solved or missed.
	decided bool
}

func newMistakePuzzle(env *ui.Env, deps Deps, queue []mistake) *mistakePuzzle {
	s := &mistakePuzzle{retryScreen: retryScreen{env: env, deps: deps}, queue: queue, firsts: len(queue)}
	s.onward, s.tried = s.onwardButton, s.decide
	s.find()
	return s
}

func (s *mistakePuzzle) Name() string { return "mistake" }

// Close stops the searches.
func (s *mistakePuzzle) Close() {
	s.finding.Cancel()
	s.retryScreen.Close()
}

// find plays the kept game up to the mistake, off the frame's path.
func (s *mistakePuzzle) find() {
	s.Close()
	m := s.queue[s.at]
	s.finding = job.Start(s.env.Jobs, m.regrade)
}

func (m *mistake) regrade(ctx context.Context) (*review.Move, error) {
	journal, _, err := replay.Decode(m.game.Replay)
	if err != nil {
		return nil, err
	}
	viewer, err := play.WatchContext(ctx, journal)
	if err != nil {
		return nil, err
	}
	return review.One(ctx, viewer, m.game.Seat, m.Piece)
}

// next goes on to the following mistake, or back to the list.
func (s *mistakePuzzle) next() ui.Request {
	if s.at+1 == len(s.queue) {
		return ui.Pop()
	}
	s.at++
	s.find()
	return ui.Stay()
}

// begin asks the mistake that has been found, or passes over it.
func (s *mistakePuzzle) begin(f job.Result[*review.Move]) ui.Request {
	m, err := &s.queue[s.at], f.Err
	if err == nil && board.Solves(f.Value.Grade) { // a later version of the grader has changed its mind
		s.env.Notices.Inform(s.env.Tr("That move no longer counts as a mistake, and has retired"))
		s.deps.Mistakes.RetireMistake(m.game.GameID, m.Piece)
		return s.next()
	}
	if err == nil {
		err = s.load(m.game.Mode, f.Value)
	}
	if err != nil {
		s.env.Warn(s.env.Trf("This mistake cannot be played: {{.}}", err.Error()))
		return s.next()
	}
	s.finding, s.decided = nil, false
	s.card.label = s.env.Trf("MISTAKE {{.At}} OF {{.Count}}", i18n.Args{"At": s.at + 1, "Count": s.firsts})
	if s.at >= s.firsts {
		s.card.label = s.env.Tr("ONCE MORE")
	}
	return ui.Stay()
}

func (s *mistakePuzzle) onwardButton() (b button, offered bool) {
	if b = (button{label: "Skip", do: s.next}); s.passed {
		b.label = "Next mistake"
	}
	return b, s.at+1 < len(s.queue)
}

// decide counts the first result of an asking, so only a first move with no help solves it. It says what comes of that.
func (s *mistakePuzzle) decide(solved bool) string {
	if now := s.deps.Clock(); !s.decided {
		m := s.queue[s.at]
		s.deps.Mistakes.TriedMistake(m.game.GameID, m.Piece, solved, now)
		s.queue[s.at].Mistake, s.decided = m.After(solved, now), true
		if solved {
			s.solved++
		} else if s.at < s.firsts {
			s.queue = append(s.queue, s.queue[s.at])
		}
	}
	switch m := &s.queue[s.at]; {
	case m.Retired():
		return s.env.Tr("This mistake has retired.")
	case m.Solved > 0:
		return s.env.Tr("Solve it again tomorrow, and it retires.")
	default:
		return s.env.Tr("This one will come back soon.")
	}
}

func (s *mistakePuzzle) Handle(in control.Input) ui.Request {
	switch {
	case s.finding == nil:
		return s.retryScreen.Handle(in)
	case in.IsBack():
		return ui.Back(s.env)
	}
	return ui.Stay()
}

func (s *mistakePuzzle) Update(ms int) ui.Request {
	if s.finding == nil {
		return s.retryScreen.Update(ms)
	}
	if f, done := s.finding.Take(); done {
		return s.begin(f)
	}
	return ui.Stay()
}

func (s *mistakePuzzle) Draw(c *ui.Canvas) {
	const poll = 16
	if s.finding != nil {
		c.WakeIn(poll) // the answer may close the screen, which only Advance can do
	}
	if s.attempt == nil {
		c.Placeholder(c.Body(), c.Tr("Opening the game…"))
		c.Hint("Back", control.Back)
		return
	}
	s.figure = hud.Progress{Label: "UNAIDED", Value: scene.Count(s.solved)}
	s.retryScreen.Draw(c)
}
