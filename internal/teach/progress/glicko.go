package progress

import "math"

// This file is Glicko-2, with the steps and names of Mark Glickman's "Example of the Glicko-2 system".

const (
	// glickoScale converts between ratings and the scale on which the paper calculates.
	glickoScale = 173.7178
	// tau limits how fast the volatility changes.
	tau = 0.5
	// mostDeviation is that of a player about whom nothing is known.
	mostDeviation   = 350
	firstVolatility = 0.06
)

// glicko is a rating, how far it may be from the truth, and how erratic the results have been.
type glicko struct {
	Rating     float64 `json:"rating"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// outcome is a score, from 0 for a loss to 1 for a win, against an opponent. Here an opponent is an exercise.
type outcome struct{ rating, deviation, score float64 }

// weight is the paper's g. It discounts an opponent whose own rating is uncertain.
func weight(deviation float64) float64 {
	phi := deviation / glickoScale
	return 1 / math.Sqrt(1+3*phi*phi/(math.Pi*math.Pi))
}

// after returns the rating at the end of a rating period with at least one outcome.
func (g glicko) after(outcomes ...outcome) glicko {
	var information, surprise float64
	for _, o := range outcomes {
		w := weight(o.deviation)
		expected := 1 / (1 + math.Exp(-w*(g.Rating-o.rating)/glickoScale))
		information += w * w * expected * (1 - expected)
		surprise += w * (o.score - expected)
	}
	phi := g.Deviation / glickoScale
	sigma := nextVolatility(g.Volatility, phi, 1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return glicko{Rating: g.Rating + glickoScale*phi*phi*surprise, Deviation: glickoScale * phi, Volatility: sigma}
}

// idle returns the rating after so many rating periods with no outcome, which leave it less certain.
func (g glicko) idle(periods float64) glicko {
	drift := glickoScale * g.Volatility
	g.Deviation = min(math.Sqrt(g.Deviation*g.Deviation+periods*drift*drift), mostDeviation)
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
