package settings

import (
	"context"

	"minofall/internal/base/job"
	"minofall/internal/files/config"
	"minofall/internal/view/ui"
)

// relistAfter is the milliseconds between looks at the music folder, so that files show soon after they are put there.
const relistAfter = 1000

// soundPage is the Sound page, with a row that chooses among the player's own tunes.
type soundPage struct {
	*page
	setting *string
	folder  string

	tunes   []config.Tune
	listing *job.Job[[]config.Tune]
	listAt  int
}

func withTunes(p *page, setting *string, folder string) *soundPage {
	s, others := &soundPage{page: p, setting: setting, folder: folder}, p.items
	p.items = func() []ui.Item { return append(others(), s.tuneItem()) }
	s.list()
	return s
}

func (s *soundPage) list() {
	s.listing = job.Start(s.env.Jobs, func(context.Context) ([]config.Tune, error) {
		return config.Tunes(s.folder), nil
	})
}

func (s *soundPage) Update(int) ui.Request {
	if result, ok := s.listing.Take(); ok {
		s.tunes, s.listing, s.listAt = result.Value, nil, s.env.Now+relistAfter
	}
	if s.listing == nil && s.env.Now >= s.listAt {
		s.list()
	}
	return ui.Stay()
}

func (s *soundPage) Draw(c *ui.Canvas) {
	s.page.Draw(c)
	if s.listing == nil {
		c.WakeIn(s.listAt - s.env.Now)
	}
}

func (s *soundPage) tuneItem() ui.Item {
	item := ui.Item{
		Label: s.env.Tr("Tune"), Value: ui.Printable(*s.setting),
		Help:   s.env.Trf("Add your own Ogg, MP3 or FLAC files to {{.}}", ui.Printable(s.folder)),
		Adjust: func(step int) { *s.setting = ui.Cycle(s.choices(), *s.setting, step) },
	}
	switch *s.setting {
	case config.GameMusic, "":
		item.Value = s.env.Tr("The game's own")
	case config.Shuffle:
		item.Value = s.env.Tr("Shuffle")
	default:
		item.Help = item.Value // The row has room for only the start of a long name.
	}
	return item
}

func (s *soundPage) choices() []string {
	choices := []string{config.GameMusic}
	if len(s.tunes) > 0 {
		choices = append(choices, config.Shuffle)
	}
	for _, tune := range s.tunes {
		choices = append(choices, tune.Name)
	}
	return choices
}
