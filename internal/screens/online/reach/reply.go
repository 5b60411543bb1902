package reach

import (
	"errors"
	"strings"

	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// enterReply gives a reply code to the room. It returns why that was refused, translated, or "".
func enterReply(s *session.Session, text string) string {
	err := s.Hosted.Reply(text)
	if refusal, ok := errors.AsType[protocol.InviteError](err); ok {
		return s.Env.Tr(refusal.Message)
	}
	if err != nil {
		return ui.Printable(err.Error())
	}
	s.Env.Feedback.Cue(sound.MenuSelect)
	s.Env.Log.Info("reply code entered")
	return ""
}

// TakeReply lets a host paste a reply code on a screen of the room that has no [Card] to say what comes of it.
func TakeReply(c *ui.Canvas, s *session.Session) {
	if s.Hosted == nil || s.WhyEnded() != "" {
		return
	}
	c.Shortcut("", control.Paste, ui.Staying(func() {
		if pasteReply(s) {
			s.Env.Notices.Inform(s.Env.Tr("Letting your friend in…"))
		}
	}))
}

func pasteReply(s *session.Session) (taken bool) {
	text, ok := s.Env.Paste()
	if !ok {
		return false
	}
	problem := enterReply(s, text)
	if problem != "" {
		s.Env.Notices.Dismiss() // or the answer would wait behind "The invite is copied"
		s.Env.Warn(problem)
	}
	return problem == ""
}

// replyScreen takes a reply code that is read aloud. A pad picks from only the letters that a code can have.
type replyScreen struct {
	ui.Base
	session *session.Session
	field   ui.Field
	keys    ui.Panel
	// tried is the text that was last refused, and problem says why.
	tried, problem string
}

func newReply(s *session.Session) *replyScreen {
	const withSpaces = 2 * protocol.ReplyLength
	return &replyScreen{session: s, field: ui.Field{Limit: withSpaces, Placeholder: "ACFH-JKLN-QRTU-WXYZ"}}
}

func (s *replyScreen) Name() string { return "reply code" }

func (s *replyScreen) Update(int) ui.Request { return s.session.StayWhile(true) }

func (s *replyScreen) letters() int {
	return len(strings.NewReplacer("-", "", " ", "").Replace(s.field.Text()))
}

// Handle enters the code as soon as it is whole.
func (s *replyScreen) Handle(in control.Input) ui.Request {
	env, before := s.session.Env, s.field.Text()
	byKeyboard := in.Device.Kind != control.Pad && in.Device.Kind != control.Mouse
	s.keys.Idle = in.Device.Kind != control.Pad
	switch {
	case byKeyboard && in.Is(control.Confirm):
		return s.enter()
	case s.field.Handle(env, in):
	case !byKeyboard:
		s.keys.Handle(env, in)
	}
	if s.field.Text() != before && s.letters() == protocol.ReplyLength {
		return s.enter()
	}
	return ui.Stay()
}

func (s *replyScreen) enter() ui.Request {
	s.tried, s.problem = s.field.Text(), enterReply(s.session, s.field.Text())
	if s.problem != "" {
		s.session.Env.Feedback.Cue(sound.MenuBack)
		return ui.Stay()
	}
	return ui.Unasked(ui.Pop()) // the player may go on to press Enter
}

func (s *replyScreen) add(letter string) {
	const group = 4
	if n := s.letters(); n > 0 && n%group == 0 && !strings.HasSuffix(s.field.Text(), "-") {
		letter = "-" + letter
	}
	s.field.Handle(s.session.Env, control.Input{Kind: control.Typed, Text: letter})
}

func (s *replyScreen) erase() {
	s.field.Handle(s.session.Env, control.Input{Kind: control.Press, Command: control.EraseBack})
}

func (s *replyScreen) paste() ui.Request {
	if pasteReply(s.session) {
		return ui.Pop()
	}
	return ui.Stay()
}

func (s *replyScreen) Draw(c *ui.Canvas) {
	const widest, fieldHeight, across = 520, 54, 4
	page := c.Page(c.Tr("Type reply code"))
	page = page.Within(widest, page.H)
	c.Paragraph(&page, c.Tr("Your friend's game shows it while it tries to join."), ui.Body().In(scene.Muted))
	s.field.Draw(c, page.CutTop(fieldHeight, ui.SmallGap), true)
	problem := page.CutTop(2*ui.Body().LineHeight(), ui.Gap)
	if s.field.Text() == s.tried {
		c.Text(problem, s.problem, ui.Body().In(scene.Danger).Wrapped())
	}
	var keys []ui.Button
	for letter := range strings.SplitSeq(protocol.ReplyLetters, "") {
		keys = append(keys, ui.Button{Label: letter, Do: ui.Staying(func() { s.add(letter) })})
	}
	if c.Devices.Last.Kind == control.Pad {
		c.Hint("Delete", control.EraseBack) // with no fifth row, no letter is more than four moves away
	} else {
		keys = append(keys, ui.Button{Label: c.Tr("Delete"), Do: ui.Staying(s.erase)})
	}
	s.keys.Begin()
	s.keys.Rows(c, &page, across, keys...)
	s.keys.End(c)
	c.Shortcut("Paste", control.Paste, s.paste)
}
