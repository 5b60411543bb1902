package learn

import (
	"strings"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/finesse"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

const (
	drillBackdrop = scene.Sea
	bestStreakKey = "drill.streak"
)

func drillEntry(env *ui.Env, deps Deps) entry {
	progress := env.Tr("Fewest keys")
	if best := deps.Progress.Get(bestStreakKey); best > 0 {
		progress = env.Trf("Best: {{.}} in a row", best)
	}
	return entry{
		title: "Finesse drill", about: "Place each piece with the fewest keys. What you get wrong comes up more often.",
		progress: progress, backdrop: drillBackdrop, piece: core.I,
		open: func() ui.Request { return openDrill(env, deps, finesse.Focus{}) },
	}
}

// drillScreen deals one placement after another on an empty field, and each again until it is made with the fewest keys.
type drillScreen struct {
	boardScreen
	deps  Deps
	rules *core.Rules

	deck *finesse.Deck
	// queue is the target in play, and then one for each preview.
	queue []finesse.Target
	// firstTry says that the target has been neither missed nor given away.
	firstTry bool
	// These count first tries.
	tries, clean, streak int

	// outlines is the target, and where a piece that missed it landed.
	outlines    [2]scene.Outline
	yours, best []finesse.Key
	yoursTone   scene.Tone
}

// openDrill opens the finesse drill. The zero focus drills every placement.
func openDrill(env *ui.Env, deps Deps, focus finesse.Focus) ui.Request {
	// The hold would only bring a piece that does not fit the outline.
	rules, err := core.ParseRules(core.RuleFile{Name: "drill", Text: []byte("base = \"modern\"\npieces.hold = false\n")}, nil)
	if err != nil {
		return ui.Refuse(env, err)
	}
	s := &drillScreen{boardScreen: boardScreen{env: env}, deps: deps, rules: rules}
	if s.board, err = board.New(env, deps.Player, core.Setup{Rules: rules}); err != nil {
		return ui.Refuse(env, err)
	}
	if err = s.start(focus); err != nil {
		return ui.Refuse(env, err)
	}
	s.board.OnLock = s.judge
	s.card.buttons = []button{
		{label: "Show keys", shortcut: control.Hint, do: ui.Staying(s.showKeys)},
		retryButton(s.board.Retry),
		{label: "Weak spots", shortcut: control.Hold, do: func() ui.Request { return ui.Push(newWeakSpots(env, deps, s.start)) }},
		backButton(),
	}
	return ui.Push(s)
}

func (s *drillScreen) Name() string { return "drill" }

func (s *drillScreen) Resume() { s.board.ReleaseAll() }

// start deals afresh, within a focus.
func (s *drillScreen) start(focus finesse.Focus) error {
	deck, err := finesse.NewDeck(s.rules, focus, s.deps.Progress, s.deps.NewSeed())
	if err != nil {
		return err
	}
	s.deck, s.queue, s.yours, s.best = deck, nil, nil, nil
	s.card.label, s.card.title = focusName(s.env.Translator, focus), s.env.Tr("Finesse drill")
	s.card.words = s.env.Tr("Drop the piece on the outline with the fewest keys. Holding a direction to the wall counts as one.")
	s.card.status = ""
	s.deal()
	return nil
}

func focusName(t *i18n.Translator, focus finesse.Focus) string {
	var letters []string
	for _, kind := range focus.Pieces {
		letters = append(letters, kind.String())
	}
	switch {
	case len(letters) > 0:
		return t.Trf("ONLY {{.}}", strings.Join(letters, " "))
	case len(focus.Columns) > 0:
		return t.Tr("CHOSEN COLUMNS")
	default:
		return t.Tr("ALL PIECES")
	}
}

// deal fills the queue, and puts its first target on an empty field.
func (s *drillScreen) deal() {
	for len(s.queue) <= s.rules.Traits().Previews {
		s.queue = append(s.queue, s.deck.Deal())
	}
	setup := core.Setup{Rules: s.rules, NoGravity: true}
	for _, target := range s.queue {
		setup.Queue += target.Piece.Kind.String()
	}
	if err := s.board.Deal(setup); err != nil {
		s.env.Warn(err.Error())
	}
	s.firstTry = true
	s.outlines = [2]scene.Outline{{Shape: hud.ShapeOf(s.rules, s.queue[0].Piece), Tone: scene.Good}}
	if s.queue[0].Piece.Kind == core.S { // whose ghost is green too
		s.outlines[0].Tone = scene.Ink
	}
}

func (s *drillScreen) showKeys() {
	s.board.Retry()
	s.firstTry, s.yours, s.best = false, nil, s.bestKeys()
	s.setStatus("Press these, and then drop.", scene.Gold)
}

func (s *drillScreen) bestKeys() []finesse.Key {
	return append(finesse.Best(s.rules, s.queue[0].Piece), finesse.Key{Button: core.HardDrop})
}

// judge goes on to the next target, or brings the piece back.
func (s *drillScreen) judge(lock *board.Lock) {
	landed := hud.ShapeOf(s.rules, lock.Piece)
	onTarget := landed == s.outlines[0].Shape
	// The mouse cannot hold a direction, so it is not judged by its keys, and teaches the deck nothing.
	byMouse := s.env.Devices.Last.Kind == control.Mouse
	good := onTarget && (!lock.Fault || byMouse)
	if s.firstTry {
		s.count(good, byMouse)
	}
	s.yours, s.best, s.yoursTone = lock.Keys, s.bestKeys(), scene.Danger
	s.firstTry, s.outlines[1] = false, scene.Outline{}
	if byMouse {
		s.yours = nil
	}
	switch {
	case !onTarget:
		s.setStatus("That was the wrong place. Try again.", scene.Danger)
		s.outlines[1] = scene.Outline{Shape: landed, Tone: scene.Danger, Dashed: true}
	case !good:
		s.setStatus("Fewer keys would do. Try again.", scene.Danger)
	case byMouse:
		s.setStatus("Right place. Finesse needs keys or a pad.", scene.Good)
	default:
		s.setStatus("The last piece wasted no key.", scene.Good)
	}
	if !good {
		s.env.Feedback.Cue(sound.Fault)
		s.board.Retry()
		return
	}
	s.queue, s.yoursTone = s.queue[1:], scene.Good
	s.deal()
}

// streakStep is how many in a row fill the meter, and earn a sound.
const streakStep = 10

func (s *drillScreen) count(good, byMouse bool) {
	s.tries++
	if good {
		s.clean, s.streak = s.clean+1, s.streak+1
	} else {
		s.streak = 0
	}
	if good && s.streak%streakStep == 0 {
		s.env.Feedback.Cue(sound.Success)
	}
	if progress := s.deps.Progress; !byMouse {
		s.queue[0].Record(progress, good)
		progress.Raise(bestStreakKey, s.streak)
	}
}

func (s *drillScreen) Draw(c *ui.Canvas) {
	const pitch = hud.KeyRowHeight + 6
	around := hud.Practice{Backdrop: drillBackdrop, Outlines: s.outlines[:]}
	around.Figures[0] = hud.Progress{Label: "IN A ROW", Value: scene.Count(s.streak), Whole: streakStep}
	if s.streak > 0 {
		around.Figures[0].Part = (s.streak-1)%streakStep + 1
	}
	if s.tries > 0 {
		around.Figures[1] = hud.Progress{Label: "ACCURACY", Value: scene.Percent(100 * s.clean / s.tries)}
	}
	s.card.room = pitch * float32(min(len(s.yours), 1)+min(len(s.best), 1))
	row := s.card.draw(c, s.board.Draw(c, c.Body(), &around)).Row(0, hud.KeyRowHeight)
	if len(s.yours) > 0 {
		hud.DrawKeys(c, row, "YOU", s.yours, s.yoursTone)
		row.Y += pitch
	}
	if len(s.best) > 0 {
		hud.DrawKeys(c, row, "BEST", s.best, scene.Good)
	}
	s.card.drawHints(c, s.board.DrawHints)
}
