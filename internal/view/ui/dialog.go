package ui

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// Dialog is a card in the middle of the window, with a few words and a row of buttons.
// Its texts are already translated.
type Dialog struct {
	Title, Detail, Warning string
	// Progress, if set, draws a thin bar under the words.
	Progress func(c *Canvas, bar Box)
	Buttons  []Button
}

// Dialog draws a dialog, as all that the panel holds.
func (p *Panel) Dialog(c *Canvas, d Dialog) {
	const widest, barHeight = 580, 8
	card := c.Body().Inset(Padding, 0).Within(widest, c.H)
	width, words := card.W-4*Gap, Body().Centred()
	buttons := float32(min(len(d.Buttons), 1)) * ButtonHeight
	card = card.Centred(card.W, Title().LineHeight()+buttons+barHeight+7*Gap+
		c.ParagraphHeight(d.Detail, words, width)+c.ParagraphHeight(d.Warning, words, width))
	c.Plate(card, CardRadius)
	room := card.Inset(2*Gap, 2*Gap)
	c.Text(room.CutTop(Title().LineHeight(), Gap), d.Title, Title().Centred())
	c.Paragraph(&room, d.Detail, words.In(scene.Muted))
	c.Paragraph(&room, d.Warning, words.In(scene.Gold))
	p.Begin()
	p.Row(c, room.CutBottom(buttons, Gap).Within(220*float32(len(d.Buttons)), ButtonHeight), d.Buttons...)
	p.End(c)
	if d.Progress != nil {
		d.Progress(c, room.Within(width/2, barHeight))
	}
}

// NewDialog returns the screen of a dialog that never changes. Its first button has the focus, and Back presses it.
func NewDialog(env *Env, name string, back i18n.Msg, d Dialog) Screen {
	return &dialogScreen{env: env, name: name, back: back, dialog: d}
}

type dialogScreen struct {
	Base
	env    *Env
	name   string
	back   i18n.Msg
	dialog Dialog
	panel  Panel
}

func (s *dialogScreen) Name() string { return s.name }

func (s *dialogScreen) Handle(in control.Input) Request { return s.panel.Handle(s.env, in) }

func (s *dialogScreen) Draw(c *Canvas) {
	s.panel.Dialog(c, s.dialog)
	c.OnBack(s.back, s.dialog.Buttons[0].Do)
}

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
func NewQuestion(env *Env, q Question) Screen {
	agree := q.Then
	if agree == nil {
		agree = func() Request {
			q.Do()
			return Pop()
		}
	}
	return NewDialog(env, "confirm", "Cancel", Dialog{
		Title: q.Title, Detail: q.Detail, Warning: q.Warning,
		Buttons: []Button{{Label: env.Tr("Cancel"), Do: Pop}, {Label: q.Verb, Do: agree}},
	})
}

// Confirm opens the screen of a question.
func Confirm(env *Env, q Question) Request { return Push(NewQuestion(env, q)) }
