package learn

import (
	"context"
	"slices"
	"strings"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/game/diagram"
	"minofall/internal/scene/control"
	"minofall/internal/teach/opener"
	"minofall/internal/view/ui"
)

// dealt is a deal, with what its first bag builds among all the openers.
type dealt struct {
	opener.Deal
	buildable []buildableOpener
}

// buildableOpener is an opener that a bag builds, and the side on which it does.
type buildableOpener struct {
	*opener.Opener
	side i18n.Msg
}

func buildableWith(book *opener.Book, bag []core.Kind) (all []buildableOpener) {
	for _, o := range book.Openers {
		builds := func(mirrored bool) bool {
			return slices.ContainsFunc(o.Variations, func(v *opener.Variation) bool { return v.Mirrored == mirrored && v.Builds(bag) })
		}
		switch plain, mirrored := builds(false), builds(true); {
		case plain && mirrored:
			all = append(all, buildableOpener{o, "either side"})
		case plain:
			all = append(all, buildableOpener{o, "as pictured"})
		case mirrored:
			all = append(all, buildableOpener{o, "mirrored"})
		}
	}
	return all
}

func (s *trainerScreen) dealButton() button {
	return button{label: "New deal", shortcut: control.Redo, do: ui.Staying(s.startDeal)}
}

// startDeal looks for new bags, which can take a few frames. The old ones stay in view meanwhile.
func (s *trainerScreen) startDeal() {
	book, offered, random := s.book, s.offered, s.random
	s.dealing = job.Start(s.env.Jobs, func(context.Context) (dealt, error) {
		deal := opener.NewDeal(offered, random)
		return dealt{deal, buildableWith(book, deal.Queue[:opener.BagSize])}, nil
	})
}

// takeDeal begins play with the new bags, if they have come.
func (s *trainerScreen) takeDeal() {
	result, ok := s.dealing.Take()
	if !ok {
		return
	}
	deal := result.Value
	var queue strings.Builder
	for _, kind := range deal.Queue {
		queue.WriteString(kind.String())
	}
	if err := s.board.Load(diagram.Diagram{Queue: queue.String()}.Setup(s.Rules)); err != nil {
		s.env.Warn(err.Error())
	}
	s.env.Log.Info("opener bag", "queue", queue.String())
	s.dealing, s.deal, s.aided, s.graded = nil, deal, false, false
	// The opener that the player knows least is outlined first.
	s.guided = slices.MinFunc(deal.Variations, func(a, b *opener.Variation) int { return s.levelOf(a.Opener) - s.levelOf(b.Opener) }).Opener
	s.play()
}

// Close waits for a deal, since the next trainer will use the same book.
func (s *trainerScreen) Close() { s.dealing.Wait() }
