package mistakes

import (
	"context"

	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/scene"
	"minofall/internal/teach/review"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// seriesScreen plays mistakes in turn. One that is missed is asked once more at the end.
type seriesScreen struct {
	// retryScreen shows the previous mistake, if any, until finding is done.
	retryScreen
	deps    Deps
	finding *job.Job[*review.Move]

	// queue begins with firsts mistakes, and goes on with those of them that were missed. at is the one in play.
	queue      []mistake
	firsts, at int
	solved     int
	// decided says that the one in play has been counted as solved or missed.
	decided bool
	// each, if set, is called when a mistake has had its first try.
	each func()
}

func newSeries(env *ui.Env, deps Deps, queue []mistake) *seriesScreen {
	s := &seriesScreen{deps: deps, queue: queue, firsts: len(queue)}
	s.retryScreen = retryScreen{Screen: newScreen(env, deps.Player, s, "mistake"), env: env, tried: s.decide}
	s.find()
	return s
}

// Close stops the searches.
func (s *seriesScreen) Close() {
	s.finding.Cancel()
	s.retryScreen.Close()
}

// find plays the kept game up to the mistake, in the background.
func (s *seriesScreen) find() {
	s.Close()
	m := s.queue[s.at]
	s.Loading = true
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
func (s *seriesScreen) next() ui.Request {
	if s.at+1 == len(s.queue) {
		return ui.Pop()
	}
	s.at++
	s.find()
	return ui.Stay()
}

// begin asks the mistake that has been found, or passes over it.
func (s *seriesScreen) begin(f job.Result[*review.Move]) ui.Request {
	m, err := &s.queue[s.at], f.Err
	if err == nil && solves(f.Value.Grade) { // a later version of the grader has changed its mind
		s.env.Notices.Inform(s.env.Tr("That move no longer counts as a mistake, and has retired"))
		s.deps.Store.RetireMistake(m.game.GameID, m.Piece)
		return s.next()
	}
	if err == nil {
		err = s.load(m.game.Mode, f.Value)
	}
	if err != nil {
		s.env.Warn(s.env.Trf("This mistake cannot be played: {{.}}", err.Error()))
		return s.next()
	}
	s.decided = false
	s.Card.Label = s.env.Trf("MISTAKE {{.At}} OF {{.Count}}", i18n.Args{"At": s.at + 1, "Count": s.firsts})
	if s.at >= s.firsts {
		s.Card.Label = s.env.Tr("ONCE MORE")
	}
	return ui.Stay()
}

func (s *seriesScreen) Offers(outcome board.Outcome) (help, onward []board.Offer) {
	help, _ = s.retryScreen.Offers(outcome)
	return help, s.onward(s.at+1 < len(s.queue), s.next)
}

// decide counts only the first result each time that a mistake is asked, so help or a second move solves nothing.
// It returns words about when the mistake comes back.
func (s *seriesScreen) decide(solved bool) string {
	if !s.decided {
		m, now := s.queue[s.at], s.deps.Clock()
		s.deps.Store.TriedMistake(m.game.GameID, m.Piece, solved, now)
		s.queue[s.at].Mistake, s.decided = m.After(solved, now), true
		if s.each != nil && s.at < s.firsts {
			s.each()
		}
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

func (s *seriesScreen) Update(ms int) ui.Request {
	if found, done := s.finding.Take(); done {
		return s.begin(found)
	}
	return s.retryScreen.Update(ms)
}

func (s *seriesScreen) Surround(c *ui.Canvas) hud.Practice {
	around := s.retryScreen.Surround(c)
	around.Figures[0] = hud.Progress{Label: "UNAIDED", Value: scene.Count(s.solved)}
	return around
}

func (s *seriesScreen) Draw(c *ui.Canvas) {
	if s.Empty() {
		c.Placeholder(c.Body(), c.Tr("Opening the game…"))
		c.OnBack("Back", ui.Pop)
		return
	}
	s.Screen.Draw(c)
}
