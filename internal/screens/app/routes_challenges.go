package app

import (
	"slices"

	"minofall/internal/game/challenge"
	"minofall/internal/game/replay"
	"minofall/internal/game/ruledraft"
	"minofall/internal/screens/challenges"
	reviewscreen "minofall/internal/screens/review"
	"minofall/internal/view/ui"
)

func (a *App) challengeDeps() (challenges.Deps, error) {
	path, err := challenge.All()
	return challenges.Deps{
		Path: path, Records: a.files.Store.Records, Start: a.start, Watch: a.watchStored,
		Customise: a.customiseChallenge,
		WatchJournal: func(journal *replay.Journal) ui.Request {
			return a.fromResults(a.openViewer, new(reviewscreen.Game))(journal)
		},
	}, err
}

func (a *App) openChallenges() ui.Request {
	deps, err := a.challengeDeps()
	if err != nil {
		return a.refuse(err)
	}
	return ui.Push(challenges.New(&a.env, deps))
}

// returnToChallenges leaves a challenge's results for the path, or for the page that is some steps further along it.
func (a *App) returnToChallenges(from *challenge.Challenge, steps int) ui.Request {
	deps, err := a.challengeDeps()
	if err != nil {
		return a.refuse(err)
	}
	index := (slices.Index(challenge.IDs(), from.ID) + steps) % len(deps.Path)
	return ui.OverTitle(func() ui.Screen { return challenges.NewAt(&a.env, deps, index, steps > 0) })
}

// customiseChallenge opens Custom game on a challenge's rules. They lose its name, since they win no medals there.
func (a *App) customiseChallenge(c *challenge.Challenge) ui.Request {
	draft := ruledraft.Of(c.Rules).Without(func(key string) bool { return key == "name" || key == "description" })
	return ui.Push(a.newCustomSolo(&draft))
}

// StartChallenge begins a challenge, as the command line asks.
func (a *App) StartChallenge(c *challenge.Challenge) { a.navigate(a.start(c.Header())) }
