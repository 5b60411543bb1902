package ui

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
)

// Prompt asks for a line of text. Its texts are already translated.
type Prompt struct {
	Title, Detail string
	// Text is what the field starts with. Placeholder and Limit are the field's, and Verb is the keyboard's.
	Text, Placeholder, Verb string
	Limit                   int
	// Validate, if set, can refuse the text. The prompt then stays open, and shows the error.
	Validate func(text string) error
	// Accept takes the text. The prompt closes, and then its request is carried out.
	// Both get the text without spaces at its ends.
	Accept func(text string) Request
}

// Ask opens the screen of a prompt.
func Ask(env *Env, p Prompt) Request {
	s := &promptScreen{
		Prompt: p, env: env, field: Field{Limit: p.Limit, Placeholder: p.Placeholder}, keyboard: Keyboard{Verb: p.Verb},
	}
	s.field.SetText(p.Text)
	return Push(s)
}

type promptScreen struct {
	Base
	Prompt
	env      *Env
	field    Field
	keyboard Keyboard
	// problem says why the text was refused. It is shown while the field still holds that text.
	problem, refused string
}

func (s *promptScreen) Name() string { return "prompt" }

func (s *promptScreen) Handle(in control.Input) Request {
	if s.field.Handle(s.env, in) {
		return Stay()
	}
	switch s.keyboard.Handle(s.env, in, &s.field) {
	case control.Back:
		return Back(s.env)
	case control.Confirm:
		return s.finish()
	default:
		return Stay()
	}
}

func (s *promptScreen) finish() Request {
	text := strings.TrimSpace(s.field.Text())
	if s.Validate != nil {
		if err := s.Validate(text); err != nil {
			s.problem, s.refused = Printable(err.Error()), s.field.Text()
			s.env.Feedback.Cue(sound.MenuBack)
			return Stay()
		}
	}
	s.env.Feedback.Cue(sound.MenuSelect)
	return PopThen(s.Accept(text))
}

func (s *promptScreen) Draw(c *Canvas) {
	b := c.Body().Centred(min(c.W-40, 680), 580)
	c.Line(&b, s.Title, Title())
	c.Text(b.CutTop(2*Body().LineHeight(), SmallGap), s.Detail, Body().In(scene.Muted).Wrapped())
	s.field.Draw(c, b.CutTop(54, SmallGap), true)

	below := b.CutTop(3*Body().LineHeight(), SmallGap).Inset(4, 0)
	count := below.CutRight(130, 0)
	c.Line(&count, strconv.Itoa(utf8.RuneCountInString(s.field.Text()))+" / "+strconv.Itoa(s.field.limit()),
		Small().Right())
	if s.field.Text() == s.refused {
		c.Paragraph(&below, s.problem, Body().In(scene.Danger))
	}
	s.keyboard.Draw(c, b)
}
