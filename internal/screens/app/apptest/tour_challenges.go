package apptest

// tourChallenges goes from the title screen through a challenge that wins a medal and one that does not, and back.
func (r *Rig) tourChallenges(see func(screen, state string)) {
	r.Open("Challenges")
	see("challenges", "")
	r.Tap("Enter")
	see("challenge", "")
	r.Tap("Enter")
	r.Wait(Countdown)
	r.Play(8)
	see("game", "challenge")
	r.WinChallenge()
	see("results", "challenge")
	r.Tap("F")
	r.AwaitScreen("challenge")
	r.Tap("Enter")
	r.Wait(Countdown)
	r.TopOut()
	r.AwaitResults()
	see("results", "challenge-lost")
	r.Tap("Esc Left")
	see("challenges", "medals")
	r.Tap("Enter")
	see("challenge", "table")
	r.Tap("Esc Esc")
}

// WinChallenge plays the first challenge to its goal, and waits for the results.
func (r *Rig) WinChallenge() {
	r.Helper()
	const mostPieces = 100
	r.Play(mostPieces)
	r.AwaitResults()
}
