package apptest

import (
	"strings"
)

// motionTime is long enough for a screen or its focus to come to rest.
const motionTime = 150

// Tour calls visit on every screen, and on the states of one that are laid out differently.
func (r *Rig) Tour(visit func(name string)) {
	see := func(screen, state string) {
		r.Helper()
		r.Settle()
		r.Wait(motionTime)
		r.Expect(screen)
		visit(strings.TrimSuffix(screen+"-"+state, "-"))
	}

	see("title", "")
	r.tourLibrary(see)
	r.tourOptions(see)
	r.Open("Learn")
	see("learn", "")
	r.tourLessons(see)
	r.tourPuzzles(see)
	r.tourDrills(see)
	r.tourNoMistakes(see)
	r.tourOpeners(see)
	r.Open("How to play")
	see("guide", "")
	r.Tap("Esc Esc")

	r.Open("Settings")
	r.tourSettings(see)
	r.Tap("Esc")
	r.Open("Versus")
	r.tourVersus(see)
	r.tourModes(see)
	r.tourLongResults(see)
	r.tourCustom(see)
	r.tourCrowd(see)
	r.tourWideVersus(see)
	r.tourTeamFigures(see)
	r.tourEditor(see)
	r.tourDrill(see)
	r.tourClears(see)
	r.tourSolver(see)
	r.tourMistakes(see)
	r.tourReview(see)
	r.tourCoach(see)
	r.tourLobby(see)
	r.tourMatches(see)
	r.tourEvening(see)
	r.tourOnlineReplays(see)
	r.tourFriends(see)
	r.tourImport(see)
	r.tourRace(see)
	r.tourGoals(see)
	r.tourChallenges(see)
	r.tourGames(see)
	r.Relaunch()
	see("title", "continue")
	r.tourTyping(see)
}
