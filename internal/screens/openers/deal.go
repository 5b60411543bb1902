package openers

import (
	"context"
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/teach/opener"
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
			return slices.ContainsFunc(o.Variations, func(v *opener.Variation) bool {
				return v.Mirrored == mirrored && v.Builds(bag)
			})
		}
		plain, mirrored := builds(false), builds(true)
		switch {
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

// startDeal looks for new bags, which can take a few frames. The old ones stay in view meanwhile.
func (s *trainerScreen) startDeal() {
	book, offered, random := s.book, s.offered, s.random
	s.Loading = true
	s.dealing = job.Start(s.env.Jobs, func(context.Context) (dealt, error) {
		deal := opener.NewDeal(offered, random)
		return dealt{deal, buildableWith(book, deal.Queue[:opener.BagSize])}, nil
	})
}

// begin starts play with new bags.
func (s *trainerScreen) begin(deal dealt) error {
	position := deal.Position()
	s.env.Log.Info("opener bag", "queue", position.Queue)
	s.deal, s.aided, s.graded, s.wentOnAt = deal, false, false, 0
	// The opener that the player knows least is outlined first.
	byLevel := func(a, b *opener.Variation) int { return s.levelOf(a.Opener) - s.levelOf(b.Opener) }
	s.guided = slices.MinFunc(deal.Variations, byLevel).Opener
	// The pieces never end, so that the player can go on after the pay-off.
	setup := position.Setup(s.Rules)
	setup.QueueEnds, setup.NoTopOut, setup.Seed = false, true, s.random.Uint64()
	return s.Load(setup)
}

// Close waits for a deal, since the next trainer will use the same book.
func (s *trainerScreen) Close() { s.dealing.Wait() }
