package apptest

// ShowyGame is a custom game with something to show on most pages.
const ShowyGame = `base = "modern"
pieces.hold = false
garbage.source = "attacks"
garbage.share = 75
garbage.messiness = 30
twists.stack = "fading"
goal.count = "sent"
goal.target = 40
`

// tourCustom visits each page of the Custom game screen, a contradiction, its prompts and a game's results.
func (r *Rig) tourCustom(see func(screen, state string)) {
	r.Open("Solo")
	r.Open("Custom game")
	see("custom", "")
	r.Tap("Up Enter")
	see("bases", "")
	r.Tap("Esc")
	r.Paste(ShowyGame)
	r.Wait(3000)
	for _, page := range []string{"field", "pieces", "speed", "garbage", "twists", "more"} {
		r.Tap("Tab")
		see("custom", page)
	}
	r.Tap("Right Right Right Right Down Down Down")
	see("custom", "scoring")
	r.Tap("Enter")
	see("prompt", "list")
	r.Tap("Esc PageUp Down Down Right Down Down Right Up Right")
	see("custom", "contradiction")
	r.Open("Reset")
	r.Open("Save as…")
	see("prompt", "rules")
	r.Tap("Esc")
	r.Open("Play")
	r.Wait(Countdown)
	r.TopOut()
	r.AwaitResults()
	see("results", "custom")
	r.Tap("Esc Esc")
}
