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
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

const (
	drillBackdrop = scene.Sea
	bestStreakKey = "drill.streak"
)

func drillTile(env *ui.Env, deps Deps) ui.Tile {
	return ui.Tile{
		Title: env.Tr("Finesse drill"), Detail: bestOr(env, deps.Progress.Get(bestStreakKey), "Fewest keys"),
		About:    env.Tr("Place each piece with the fewest keys. What you get wrong comes up more often."),
		Backdrop: drillBackdrop, Piece: playfield.Emblem(core.I),
		Do: func() ui.Request { return OpenPractice(env, deps, finesse.Focus{}) },
	}
}

// drillScreen deals one placement after another on an empty field, and each again until it is
// made with the fewest keys.
type drillScreen struct {
	*board.Screen
	env   *ui.Env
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
	// remark is about the last piece. It never stops play.
	remark board.Verdict

	// goal is how many targets end the drill, or zero. each, if set, is called at each target made.
	goal, made int
	each       func()
}

// OpenPractice opens the finesse drill on some pieces and places. The zero focus drills every placement.
func OpenPractice(env *ui.Env, deps Deps, focus finesse.Focus) ui.Request {
	return (&drillScreen{env: env, deps: deps}).open(focus)
}

// OpenFinesse opens the finesse drill for so many placements, or without end for zero.
// The function each is called at every target made.
func OpenFinesse(env *ui.Env, deps Deps, count int, each func()) ui.Request {
	return (&drillScreen{env: env, deps: deps, goal: count, each: each}).open(finesse.Focus{})
}

func (s *drillScreen) open(focus finesse.Focus) ui.Request {
	env := s.env
	// The hold would only bring a piece that does not fit the outline.
	file := core.RuleFile{Name: "drill", Text: []byte("base = \"modern\"\npieces.hold = false\n")}
	rules, err := core.ParseRules(file, nil)
	if err != nil {
		return ui.Refuse(env, err)
	}
	s.rules = rules
	s.Screen = board.NewScreen(env, s.deps.Player, s, board.Options{Name: "drill", NoUndo: true})
	s.Card.Title, s.Card.Detail = env.Tr("Finesse drill"), s.drawKeys
	s.Card.Words = env.Tr("Drop the piece on the outline with the fewest keys. Holding a direction to the wall counts as one.")
	if err := s.start(focus); err != nil {
		return ui.Refuse(env, err)
	}
	return ui.Push(s)
}

// start deals afresh, within a focus.
func (s *drillScreen) start(focus finesse.Focus) error {
	deck, err := finesse.NewDeck(s.rules, focus, s.deps.Progress, s.deps.NewSeed())
	if err != nil {
		return err
	}
	s.deck, s.queue, s.yours, s.best, s.remark = deck, nil, nil, nil, board.Verdict{}
	s.Card.Label = focusName(s.env.Translator, focus)
	return s.Load(s.nextTarget())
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

// nextTarget fills the queue, outlines its first target, and returns an empty field with their pieces.
func (s *drillScreen) nextTarget() core.Setup {
	for len(s.queue) <= s.rules.Traits().Previews {
		s.queue = append(s.queue, s.deck.Deal())
	}
	setup := core.Setup{Rules: s.rules, NoGravity: true}
	for _, target := range s.queue {
		setup.Queue += target.Piece.Kind.String()
	}
	s.firstTry = true
	s.outlines = [2]scene.Outline{{Shape: playfield.ShapeOf(s.rules, s.queue[0].Piece), Tone: scene.Good}}
	if s.queue[0].Piece.Kind == core.S { // whose ghost is green too
		s.outlines[0].Tone = scene.Ink
	}
	return setup
}

func (s *drillScreen) Offers(outcome board.Outcome) (help, onward []board.Offer) {
	if outcome == board.Succeeded {
		return nil, []board.Offer{{Label: "Go on", Do: ui.Pop}}
	}
	weakSpots := func() ui.Request { return ui.Push(newWeakSpots(s.env, s.deps, s.start)) }
	return []board.Offer{board.Help("Show keys", s.showKeys)},
		[]board.Offer{{Label: "Weak spots", Key: control.Hold, Do: weakSpots}}
}

func (s *drillScreen) showKeys() {
	s.firstTry, s.yours, s.best = false, nil, s.bestKeys()
	s.say("Press these, and then drop.", scene.Gold)
	s.Retry()
}

func (s *drillScreen) say(words i18n.Msg, tone scene.Tone) {
	s.remark = board.Verdict{Words: s.env.Tr(words), Tone: tone}
}

func (s *drillScreen) bestKeys() []finesse.Key {
	return append(finesse.Best(s.rules, s.queue[0].Piece), finesse.Key{Button: core.HardDrop})
}

// Judge goes on to the next target, or brings the piece back.
func (s *drillScreen) Judge(lock *board.Lock) board.Verdict {
	if lock == nil {
		return s.remark
	}
	landed := playfield.ShapeOf(s.rules, lock.Piece)
	onTarget := landed == s.outlines[0].Shape
	// The mouse cannot hold a direction, so it is not judged by its keys, and teaches the deck nothing.
	byMouse := s.env.Devices.Last.Kind == control.Mouse
	good := onTarget && (!lock.Fault || byMouse)
	if s.firstTry {
		s.count(good, byMouse)
	}
	s.yours, s.best = lock.Keys, s.bestKeys()
	s.firstTry, s.outlines[1] = false, scene.Outline{}
	if byMouse {
		s.yours = nil
	}
	switch {
	case !onTarget:
		s.say("That was the wrong place. Try again.", scene.Danger)
		s.outlines[1] = scene.Outline{Shape: landed, Tone: scene.Danger, Dashed: true}
	case !good:
		s.say("Fewer keys would do. Try again.", scene.Danger)
	case byMouse:
		s.say("Right place. Finesse needs keys or a pad.", scene.Good)
	default:
		s.say("The last piece wasted no key.", scene.Good)
	}
	if !good {
		s.env.Feedback.Cue(sound.Fault)
		s.Board.Retry()
		return s.remark
	}
	s.made++
	if s.each != nil {
		s.each()
	}
	if s.goal > 0 && s.made >= s.goal {
		counts := i18n.Args{"Count": s.clean, "Of": s.goal}
		words := s.env.Trf("Done: {{.Count}} of {{.Of}} at the first try.", counts)
		return board.Verdict{Outcome: board.Succeeded, Words: words}
	}
	s.queue = s.queue[1:]
	if err := s.Board.Deal(s.nextTarget()); err != nil {
		s.env.WarnOf(err)
	}
	return s.remark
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
	if !byMouse {
		s.queue[0].Record(s.deps.Progress, good)
		s.deps.Progress.Raise(bestStreakKey, s.streak)
		s.deps.RateFinesse(good)
	}
}

func (s *drillScreen) Surround(*ui.Canvas) hud.Practice {
	around := hud.Practice{Backdrop: drillBackdrop, Outlines: s.outlines[:]}
	around.Figures[0] = hud.Progress{Label: "IN A ROW", Value: scene.Count(s.streak), Whole: streakStep}
	if s.streak > 0 {
		around.Figures[0].Part = (s.streak-1)%streakStep + 1
	}
	if s.goal > 0 {
		around.Figures[0] = hud.Progress{Label: "TO GO", Value: scene.Count(max(s.goal-s.made, 0))}
	}
	if s.tries > 0 {
		around.Figures[1] = hud.Progress{Label: "ACCURACY", Value: scene.Percent(100 * s.clean / s.tries)}
	}
	return around
}

func (s *drillScreen) drawKeys(c *ui.Canvas, room ui.Box) ui.Box {
	if len(s.yours) > 0 {
		hud.DrawKeys(c, cutKeyRow(&room), "YOU", s.yours, s.remark.Tone)
	}
	if len(s.best) > 0 {
		hud.DrawKeys(c, cutKeyRow(&room), "BEST", s.best, scene.Good)
	}
	return room
}
