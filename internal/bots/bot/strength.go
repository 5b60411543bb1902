package bot

import (
	"cmp"
	"context"
	"time"
)

// MaxStrength is the strongest built-in bot. The weakest is 1.
const MaxStrength = 10

// maxDepth is more pieces than any rule set shows.
const maxDepth = 8

// maxGuesses limits [Skill.Guesses].
const maxGuesses = 8

// Skill is how well a bot chooses.
type Skill struct {
	// Depth is how many pieces the search looks ahead, and Width how many nodes its beam
	// keeps. Together they set how long it takes.
	Depth, Width int
	// Noise is the largest random error in a stack's value, in the unit of the weights.
	Noise int
	// Weights, if not nil, is used instead of [WeightsFor].
	Weights *Weights
	// Learned is whether it evaluates by [ModelFor], where there is a model and Weights is nil. It then
	// also counts the bag, and looks deeper by as many pieces as Guesses, which it guesses past the previews.
	Learned bool
	Guesses int
	// Model, if not nil, is used instead of [ModelFor].
	Model *Model
}

// SkillOf returns the skill of a strength. A strength out of range counts as the nearest valid one.
func SkillOf(strength int) Skill {
	return [MaxStrength]Skill{
		{Depth: 1, Width: 1, Noise: 12000},
		{Depth: 1, Width: 1, Noise: 5500},
		{Depth: 1, Width: 1, Noise: 3000},
		{Depth: 2, Width: 3, Noise: 1500},
		{Depth: 3, Width: 4, Noise: 800},
		{Depth: 4, Width: 6, Noise: 400},
		{Depth: 5, Width: 10},
		{Depth: maxDepth, Width: 18},
		{Depth: maxDepth, Width: 40},
		{Depth: maxDepth, Width: 100, Learned: true, Guesses: 4},
	}[min(max(strength, 1), MaxStrength)-1]
}

// New returns the built-in bot at a strength from 1 to MaxStrength. The seed decides its mistakes.
func New(strength int, seed uint64) Engine { return SkillOf(strength).NewEngine(seed) }

// NewEngine returns a bot with this skill. Unless Think is given a time, its moves
// depend only on the state and the seed.
func (s Skill) NewEngine(seed uint64) Engine { return &builtin{skill: s, seed: seed} }

// Rank returns the legal moves, best first, for a hint. It has none if every move loses, or if it is cancelled.
// It evaluates by [Weights], whose tidy stacking is easier to follow than the top strength's.
func Rank(ctx context.Context, state State) []Move {
	moves, err := Skill{Depth: maxDepth, Width: 100}.NewEngine(0).Think(ctx, state, 0)
	if err != nil {
		return nil
	}
	return moves
}

type builtin struct {
	skill  Skill
	seed   uint64
	search *search
}

func (b *builtin) Think(ctx context.Context, state State, allowed time.Duration) ([]Move, error) {
	if b.search == nil || b.search.rules != state.Rules {
		weights := WeightsFor(state.Rules)
		if b.skill.Weights != nil {
			weights = *b.skill.Weights
		}
		b.search = newSearch(state.Rules, weights, b.skill.Noise, mix(b.seed))
		if b.skill.Learned && b.skill.Weights == nil {
			if model := ModelFor(state.Rules); model != nil {
				b.search.setModel(cmp.Or(b.skill.Model, model))
				b.search.guesses = min(b.skill.Guesses, maxGuesses)
			}
		}
	}
	// Only the top strength uses the time, which would make the others stronger than they are meant to be.
	if allowed > 0 && b.skill == SkillOf(MaxStrength) {
		return b.search.runFor(ctx, &state, b.skill.Depth, allowed), ctx.Err()
	}
	moves, _ := b.search.run(&state, b.skill.Depth, b.skill.Width, func() bool { return ctx.Err() != nil })
	return moves, ctx.Err()
}

func (b *builtin) Nodes() int64 {
	if b.search == nil {
		return 0
	}
	return b.search.nodes
}

func (b *builtin) Close() error { return nil }
