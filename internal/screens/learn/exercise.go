package learn

import (
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/game/finesse"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// task is an exercise with its card. Its texts are already translated.
type task struct {
	lesson.Exercise
	label, title, words string
	// guided outlines the solution's next placement, for as long as the player follows it.
	guided bool
	// actions are those whose keys the card shows.
	actions  []control.Action
	backdrop scene.Backdrop
}

// series is a list of tasks that are played in turn.
type series struct {
	// name is the screen's.
	name   string
	count  int
	taskAt func(i int) (task, error)
	// next labels the button that leads to the following task.
	next i18n.Msg
	// solved is told of each success, and whether "Show me" was used for it.
	solved func(i int, shown bool)
	// hint, if set, adds a Hint button. "Show me" then gives the answer away, and a success after it says so.
	// It is called for each hint, as a search that was cancelled may still be running.
	hint func() hintSearch
}

// exerciseScreen plays a series.
type exerciseScreen struct {
	series
	boardScreen
	deps Deps

	index    int
	current  task
	solution []lesson.Placed
	shown    bool
	verdict  lesson.Verdict
	outlines []scene.Outline
	bestKeys [][]finesse.Key // for each of the solution's pieces
	hinted   []scene.Outline
	hinting  *job.Job[foundHint] // nil unless a hint is being looked for
}

// openSeries opens a series at one of its tasks.
func openSeries(env *ui.Env, deps Deps, list series, first int) ui.Request {
	s := &exerciseScreen{series: list, boardScreen: boardScreen{env: env}, deps: deps}
	if err := s.load(first); err != nil {
		return ui.Refuse(env, err)
	}
	return ui.Push(s)
}

func (s *exerciseScreen) Name() string { return s.name }

func (s *exerciseScreen) load(index int) error {
	next, err := s.taskAt(index)
	if err != nil {
		return err
	}
	solution, err := next.Prove(s.deps.Rules)
	if err != nil {
		return err
	}
	board, err := board.New(s.env, s.deps.Player, next.Setup(s.deps.Rules))
	if err != nil {
		return err
	}
	board.OnLock = s.judge
	s.board, s.index, s.current, s.solution, s.shown = board, index, next, solution, false
	s.card.label, s.card.title, s.card.words = next.label, next.title, next.words
	s.findBestKeys()
	s.env.Log.Info("exercise", "number", index+1)
	s.retry()
	return nil
}

func (s *exerciseScreen) retry() {
	s.board.Retry()
	s.play()
}

func (s *exerciseScreen) undo() {
	if s.board.CanUndo() {
		s.board.Undo()
		s.play()
	}
}

func (s *exerciseScreen) showMe() {
	s.retry()
	s.shown = true
	s.setStatus("Watch. Then it is your turn.", scene.Gold)
	s.board.Demonstrate(s.current.Solution, s.retry)
}

func (s *exerciseScreen) advance() ui.Request {
	if err := s.load(s.index + 1); err != nil {
		return ui.Refuse(s.env, err)
	}
	return ui.Stay()
}

// play hands the board to the player.
func (s *exerciseScreen) play() {
	s.stopHinting()
	s.verdict, s.hinted = lesson.Playing, nil
	s.card.resume()
	s.card.status, s.card.statusTone = goalWords(s.env.Translator, &s.current.Exercise), scene.Accent
	s.card.buttons = s.offerHint([]button{showButton(s.showMe), undoButton(s.undo), retryButton(s.retry), backButton()})
}

func (s *exerciseScreen) placed() (all []lesson.Placed) {
	for _, lock := range s.board.Locks() {
		all = append(all, lesson.Placed{Piece: lock.Piece, Clear: lock.Clear})
	}
	return all
}

// judge ends the attempt if the latest piece has decided it.
func (s *exerciseScreen) judge(latest *board.Lock) {
	if s.hinted != nil || s.hinting != nil {
		s.play()
	}
	placed := s.placed()
	placed[len(placed)-1].Fault = latest.Fault && s.countsKeys()
	if s.verdict = s.current.Judge(s.board.Game(), placed, s.solution); s.verdict == lesson.Playing {
		return
	}
	s.env.Log.Info("exercise over", "solved", s.verdict == lesson.Solved)
	if s.verdict == lesson.Solved {
		s.succeed()
	} else {
		s.fail()
	}
	s.card.buttons[0].primary, s.board.Frozen = true, true
	s.card.end(s.env)
}

func (s *exerciseScreen) succeed() {
	s.env.Feedback.Cue(sound.Success)
	s.board.View().Celebrate(0, s.env.Now)
	s.solved(s.index, s.shown)
	s.setStatus("Well done!", scene.Good)
	unaided := s.hint == nil || !s.shown
	if !unaided {
		s.card.status = s.env.Tr("That is the way. To mark it solved, come back and do it without the solution.")
	}
	if s.index+1 < s.count {
		s.card.buttons = []button{{label: s.next, do: s.advance}, showButton(s.showMe), retryButton(s.retry), backButton()}
		return
	}
	if unaided {
		s.card.status = s.env.Tr("Well done! That was the last one.")
	}
	s.card.buttons = []button{backButton(), showButton(s.showMe), retryButton(s.retry)}
}

func (s *exerciseScreen) fail() {
	s.env.Feedback.Cue(sound.Fault)
	s.setStatus(failureWords(s.verdict), scene.Danger)
	s.card.buttons = []button{retryButton(s.retry), showButton(s.showMe), undoButton(s.undo), backButton()}
	if b := s.card.buttons; s.verdict.BlamesPiece() {
		b[0], b[2] = b[2], b[0]
	}
	s.card.buttons = s.offerHint(s.card.buttons)
}

func (s *exerciseScreen) Draw(c *ui.Canvas) {
	s.takeHint()
	placed, all := len(s.board.Locks()), s.current.Pieces()
	if s.verdict.BlamesPiece() {
		placed--
	}
	around := hud.Practice{Backdrop: s.current.backdrop, Outlines: s.guide(), HidePiece: s.card.ended}
	around.Figures[0] = hud.Progress{Label: "TO PLACE", Value: scene.Count(all - placed), Part: placed, Whole: all}
	s.outlineHint(&around)
	s.card.room = s.keysHeight()
	s.drawKeys(c, s.card.draw(c, s.board.Draw(c, c.Body(), &around)))
	s.card.drawHints(c, s.board.DrawHints)
}

// guide returns the outline of the solution's next placement, or of the one that was just missed.
func (s *exerciseScreen) guide() []scene.Outline {
	rules, locks := s.deps.Rules, s.board.Locks()
	if !s.current.guided && !s.current.Goal.Outlines {
		return nil
	}
	followed := 0
	for followed < min(len(locks), len(s.solution)) && lesson.Compare(rules, locks[followed].Piece, s.solution[followed].Piece) == lesson.Playing {
		followed++
	}
	switch missed := s.verdict.Failed() && followed == len(locks)-1 && locks[followed].Clear.Lines == 0; {
	case followed == len(s.solution), followed < len(locks) && !missed:
		return nil
	case followed == len(locks) && (s.verdict != lesson.Playing || s.board.Game().Status().Clearing):
		return nil
	}
	s.outlines = append(s.outlines[:0], scene.Outline{Shape: hud.ShapeOf(rules, s.solution[followed].Piece), Tone: scene.Good})
	return s.outlines
}
