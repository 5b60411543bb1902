package ui

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// Question asks before something that cannot be undone. Its texts are already translated.
type Question struct {
	Title, Detail, Warning string
	// Verb labels the button that calls Do.
	Verb string
	Do   func()
	// Then, if set, says where to go in place of calling Do and going back.
	Then func() Request
}

// NewQuestion returns a screen that asks a question, with the focus on Cancel.
func NewQuestion(env *Env, q Question) Screen { return &confirmScreen{env: env, Question: q} }

// Confirm opens the screen of a question.
func Confirm(env *Env, q Question) Request { return Push(NewQuestion(env, q)) }

type confirmScreen struct {
	Base
	Question
	env  *Env
	menu Menu
}

func (s *confirmScreen) Name() string { return "confirm" }

func (s *confirmScreen) items() []Item {
	return []Item{
		{Label: s.env.Tr("Cancel"), Choose: Pop},
		{Label: s.Verb, Choose: func() Request {
			if s.Then != nil {
				return s.Then()
			}
			s.Do()
			return Pop()
		}},
	}
}

func (s *confirmScreen) Handle(in control.Input) Request {
	return s.menu.HandleOrBack(s.env, Sideways(in), s.items())
}

func (s *confirmScreen) Draw(c *Canvas) {
	b := c.Body().Centred(560, 230)
	c.Text(b.Row(0, 48), s.Title, Style{Size: 32, Align: scene.AlignCentre, Bold: true})
	c.Text(b.Row(64, 56), s.Detail, Style{Size: 17, Tone: scene.Muted, Align: scene.AlignCentre, Wrap: true})
	c.Text(b.Row(120, 28), s.Warning, Style{Size: 17, Tone: scene.Gold, Align: scene.AlignCentre})
	s.menu.DrawAcross(c, b.Row(170, 50).Inset(60, 0), 20, s.items())
	c.HintPair("Choose", control.Left, control.Right)
	c.Hint("Select", control.Confirm)
	c.Hint("Cancel", control.Back)
}
