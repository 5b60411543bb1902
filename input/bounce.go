package input

import (
	"slices"

	"minofall/internal/scene/control"
)

// A worn contact opens and closes again within a few milliseconds. Poll therefore keeps a pad's release back
// for that long, and drops it if the press follows. The release keeps its own time, so the game plays as if
// there had been no wait, and any other input ends the wait at once.
const (
	// bounceTime is in milliseconds. A button that is tapped 30 times a second is up for about 16.
	bounceTime = 12
	// longestGap is how long the queue may go unread. After that, a release and a press that are fetched together
	// may have been far apart, and so are not taken for a bounce.
	longestGap = 20
)

// buttonRelease is the latest release of a pad's button.
type buttonRelease struct {
	press control.Input // the press that it ended, or zero if the button has never been released
	at    int64
}

func (s *Source) releaseButton(p *pad, c control.Control) {
	held := s.mapper.Held()
	at := slices.IndexFunc(held, func(in control.Input) bool { return in.Device == p.device && in.Control == c })
	if at >= 0 {
		press := held[at]
		s.release(p.device, c)
		p.releases[c-control.PadA] = buttonRelease{press, s.now()}
	}
}

// mayBounce reports whether the latest input is a release that may yet turn out to be a bounce.
func (s *Source) mayBounce() bool {
	notRelease := func(in control.Input) bool { return in.Kind != control.Release }
	if len(s.inputs) == 0 || slices.ContainsFunc(s.inputs, notRelease) {
		return false
	}
	last := s.inputs[len(s.inputs)-1]
	return last.Device.Kind == control.Pad && last.Control <= control.PadTouch && s.now()-last.At < bounceTime
}

// absorbBounce reports whether a button's press is a bounce, and if so leaves the button held.
func (s *Source) absorbBounce(p *pad, c control.Control) bool {
	release, now := p.releases[c-control.PadA], s.now()
	fetchedLate := release.at > s.readAt && now-s.readAt > longestGap
	if release.press.Kind == 0 || now-release.at >= bounceTime || fetchedLate {
		return false
	}
	if last := len(s.inputs) - 1; last >= 0 && s.inputs[last].Kind == control.Release &&
		s.inputs[last].Device == p.device && s.inputs[last].Control == c {
		s.inputs = s.inputs[:last]
		s.mapper.Press(release.press)
		return true
	}
	// Other input came between, so the release stands. A direction has to be pressed again to stay held,
	// but nothing else may act twice.
	in := s.mapper.Meaning(p.device, c)
	if in.Action != release.press.Action {
		return false
	}
	in.Command = control.NoMenuAction
	if in.Action != control.MoveLeft && in.Action != control.MoveRight && in.Action != control.SoftDrop {
		in.Action = control.NoAction
	}
	s.press(in)
	return true
}
