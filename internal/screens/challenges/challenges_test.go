package challenges_test

import (
	"testing"

	"minofall/internal/screens/app/apptest"
)

func beginFirst(t *testing.T) *apptest.Rig {
	t.Helper()
	r := apptest.New(t, t.TempDir())
	r.Open("Challenges")
	r.Expect("challenges", "0 of 90 medals", "Try this next", "Clear 10 lines.")
	r.Tap("Enter")
	r.Expect("challenge", "First lines", "No record yet")
	r.Tap("Enter")
	r.Wait(apptest.Countdown)
	return r
}

func TestAMedalIsShownKeptAndLeadsOn(t *testing.T) {
	r := beginFirst(t)
	r.Expect("game", "GOLD", "0:45")
	r.Wait(45_000)
	r.Expect("game", "SILVER", "1:20")
	r.WinChallenge()
	r.Expect("results", "Challenge · First lines", "Silver", "New medal", "Gold needs 0:45", "too slow")
	r.Tap("F")
	r.AwaitScreen("challenge")
	r.Expect("challenge", "Four at once")

	r.Relaunch()
	r.Open("Challenges")
	r.Expect("challenges", "2 of 90 medals", "Try this next", "Make as many quads")
	r.Tap("Left Enter Up Enter") // the first row of its table
	r.AwaitScreen("viewer")
}

func TestALostGameWinsNothingAndIsRetriedAtOnePress(t *testing.T) {
	r := beginFirst(t)
	r.TopOut()
	r.AwaitResults()
	r.Expect("results", "No medal")
	r.Tap("R")
	r.Expect("game", "GOLD")
}

func TestReplaysAndRecordsNameAChallengeAndListItAfterCustomGames(t *testing.T) {
	r := beginFirst(t)
	r.TopOut()
	r.AwaitResults()
	r.Tap("R")
	r.Wait(apptest.Countdown)
	r.WinChallenge()
	r.BeginCustom("goal.piece_limit = 12")
	r.Play(12)
	r.AwaitResults()
	r.Relaunch()
	r.Open("Replays")
	r.Settle()
	r.Expect("replays", "Challenge · First lines", "Unfinished · 0 lines")
	r.Tap("Esc")
	r.Open("Records")
	r.Expect("records", "Custom game · mine")
	r.Tap("Right")
	r.Expect("records", "Challenge · First lines")
}

func TestAChallengeIsContinued(t *testing.T) {
	r := beginFirst(t)
	r.Play(3)
	r.Relaunch()
	r.Expect("title", "Continue", "Challenge · First lines")
	r.Tap("Enter")
	r.Wait(apptest.Countdown)
	r.WinChallenge()
	r.Expect("results", "Gold", "New medal")
}

func TestAGoldRunIsWatchedWithTheMouseAndWinsNothing(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Click("Challenges")
	r.Click("Giants")
	r.Click("Watch a gold run")
	r.AwaitScreen("viewer")
	r.Wait(30_000)
	r.Tap("Esc Esc")
	r.Expect("challenges", "0 of 90 medals")
}

func TestAGoldRunThatIsTakenOverOffersNoMedal(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Open("Challenges")
	r.Tap("Right Enter")
	r.Open("Watch a gold run")
	r.AwaitScreen("viewer")
	r.Wait(2000)
	r.Tap("T")
	r.Wait(apptest.Countdown)
	if r.Expect("game", "PIECES LEFT"); r.Shows("BRONZE") {
		t.Error("the game offers a medal")
	}
	r.TopOut()
	r.AwaitResults()
	if r.Expect("results", "No medal", "Unranked", "Next challenge"); r.Shows("needs") {
		t.Errorf("the results show %q", r.Words())
	}
}

func TestAChallengeOpensInCustomGameWhereItWinsNoMedal(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Open("Challenges")
	r.Tap("Enter")
	r.Open("Open in Custom game")
	r.Expect("custom", "Modern", "Undo")
	r.Click("Play")
	r.Wait(apptest.Countdown)
	r.Expect("game", "of 10")
	if r.Shows("GOLD") {
		t.Error("a custom game offers a medal")
	}
}
