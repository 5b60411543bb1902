// Package glicko is Glicko-2, with the steps and names of Mark Glickman's "Example of the Glicko-2 system".
package glicko

import "math"

const (
	// Scale converts between ratings and the scale on which the paper calculates.
	Scale = 173.7178
	// tau limits how fast the volatility changes.
	tau = 0.5
	// MostDeviation is that of a player about whom nothing is known.
	MostDeviation = 350
	// FirstVolatility is the paper's choice for a new player.
	FirstVolatility = 0.06
)

// Player is a rating, how far it may be from the truth, and how erratic the results have been.
type Player struct {
	Rating     float64 `json:"rating"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// Outcome is a score, from 0 for a loss to 1 for a win, against an opponent.
type Outcome struct{ Rating, Deviation, Score float64 }

// Weight is the paper's g. It discounts an opponent whose own rating is uncertain.
func Weight(deviation float64) float64 {
	phi := deviation / Scale
	return 1 / math.Sqrt(1+3*phi*phi/(math.Pi*math.Pi))
}

// After returns the rating at the end of a rating period with at least one outcome.
func (g Player) After(outcomes ...Outcome) Player {
	var information, surprise float64
	for _, o := range outcomes {
		w := Weight(o.Deviation)
		expected := 1 / (1 + math.Exp(-w*(g.Rating-o.Rating)/Scale))
		information += w * w * expected * (1 - expected)
		surprise += w * (o.Score - expected)
	}
	phi := g.Deviation / Scale
	sigma := nextVolatility(g.Volatility, phi, 1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return Player{Rating: g.Rating + Scale*phi*phi*surprise, Deviation: Scale * phi, Volatility: sigma}
}

// Idle returns the rating after so many rating periods with no outcome, which leave it less certain.
func (g Player) Idle(periods float64) Player {
	drift := Scale * g.Volatility
	g.Deviation = min(math.Sqrt(g.Deviation*g.Deviation+periods*drift*drift), MostDeviation)
	return g
}

// nextVolatility is the paper's step 5, which finds the root of f by the Illinois algorithm.
func nextVolatility(sigma, phi, variance, delta float64) float64 {
	const tolerance = 1e-6
	start, spread := math.Log(sigma*sigma), phi*phi+variance
	f := func(x float64) float64 {
		sum := spread + math.Exp(x)
		return math.Exp(x)*(delta*delta-sum)/(2*sum*sum) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	fa, fb := f(a), f(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
