package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"minofall/internal/game/seat"
)

// The waits of an evening, in milliseconds.
const (
	// CallTime is how long a pair that has been called has before its match starts, unless both say Ready.
	CallTime = 15_000
	// ForfeitTime is how long the room waits for absent players once nothing else can be played.
	ForfeitTime = 60_000
	// MaxTimer is the longest timer that a host can start.
	MaxTimer = 600_000
)

const (
	// MaxLeft is how many rows the table keeps for those who have left the room. Their key gets the row back.
	MaxLeft = 16

	maxRows     = maxMembers + MaxLeft
	maxPairings = maxRows * (maxRows - 1) / 2
)

// Format is how a room decides who plays whom.
type Format string

// The formats. All but AllAtOnce are played in pairs, without teams.
const (
	AllAtOnce   Format = ""
	WinnerStays Format = "winner-stays"
	RoundRobin  Format = "round-robin"
	Bracket     Format = "knockout"
)

// Formats returns every format, in the order in which to offer them.
func Formats() []Format { return []Format{AllAtOnce, WinnerStays, RoundRobin, Bracket} }

func (f Format) check() error {
	if !slices.Contains(Formats(), f) {
		return fmt.Errorf("there is no format %.20q", f)
	}
	return nil
}

// Evening is the table for the night, and who plays whom. A server of the second release has none.
type Evening struct {
	// Stamp is the server's clock as this is sent. The other times are by that clock, and zero if they are not set.
	Stamp int `json:"stamp"`
	// Table has a row for each seated member, and for anyone else who has played tonight. The best comes first.
	Table []Row `json:"table,omitempty"`
	// Matches are those under way, oldest first.
	Matches []LiveMatch `json:"matches,omitempty"`
	// Pairings is the round robin, or the bracket round by round. In winner stays it has only the pairs that
	// are called or playing. It is kept after the end, until the next begins.
	Pairings []Pairing `json:"pairings,omitempty"`
	// Queue is who waits in winner stays, the next first.
	Queue []int `json:"queue,omitempty"`
	// Running says that a format in pairs has begun and not ended. Until it has, the room waits for everyone's Ready.
	Running bool `json:"running,omitempty"`
	// Champion is the member who won the round robin or the bracket in Pairings.
	Champion int `json:"champion,omitempty"`
	// StartsAt is when the host's timer runs out. Those who are not ready are then Resting.
	StartsAt int `json:"starts_at,omitempty"`
	// ForfeitsAt is when those who are away or resting forfeit the pairings that hold the others up.
	ForfeitsAt int `json:"forfeits_at,omitempty"`
	// Stopped says why matches were stopped, by their numbers. It has those that a member may still have on show.
	Stopped map[int]StopCause `json:"stopped,omitempty"`
}

// StopCause is why the room ended a match with no result. A value that is not known counts as none.
type StopCause string

// The causes.
const (
	// HostAsked means that the host stopped the match, or began a new night.
	HostAsked StopCause = "host"
	// NobodyPlayed means that neither of a pair pressed anything for a long time.
	NobodyPlayed StopCause = "idle"
)

// Row is one member's line of the table.
type Row struct {
	Member int `json:"member"`
	// Place counts from 1, and may be shared.
	Place  int   `json:"place"`
	Points int   `json:"points,omitempty"`
	Won    int   `json:"won,omitempty"`
	Lost   int   `json:"lost,omitempty"`
	Doing  Doing `json:"doing,omitempty"`
	// Name and Strength are set only for one who has Left, and so is not among the members.
	Name     string `json:"name,omitempty"`
	Strength int    `json:"strength,omitempty"`
}

// Doing is what a member is doing. A value that is not known counts as Waiting.
type Doing string

// What a member may be doing.
const (
	Waiting Doing = ""
	// Playing members are in one of the evening's Matches.
	Playing Doing = "playing"
	// Called members are in a pairing that starts when both are ready, or at its StartsAt.
	Called Doing = "called"
	// NextUp is the member who plays the winner.
	NextUp    Doing = "next-up"
	WarmingUp Doing = "warming-up"
	// Resting members are passed over until they say Ready. They have asked for that,
	// or have not yet said Ready, or seem to have left the keyboard.
	Resting Doing = "resting"
	// Away members have lost their connection, and keep their seat.
	Away Doing = "away"
	// Out members have no more to play in this bracket or round robin.
	Out        Doing = "out"
	Spectating Doing = "spectating"
	Left       Doing = "left"
)

// LiveMatch is a match that is under way.
type LiveMatch struct {
	Match int `json:"match"`
	// Members and Score are by seat. The score is in rounds.
	Members []int `json:"members"`
	Score   []int `json:"score"`
}

// Pairing is two members who are to play each other, or have.
type Pairing struct {
	// Round counts from 1. In a bracket, pairings 2n and 2n+1 of a round lead to pairing n of the next.
	Round int `json:"round,omitempty"`
	// Members has a zero for a bye, and for a winner who is not yet known.
	Members [2]int `json:"members"`
	Stage   Stage  `json:"stage,omitempty"`
	// StartsAt is set while it is PairCalled.
	StartsAt int `json:"starts_at,omitempty"`
	// Winner is zero for a draw in a round robin. Score is in rounds, and is set once the pairing is PairPlayed.
	Winner int    `json:"winner,omitempty"`
	Score  [2]int `json:"score,omitzero"`
}

// Stage is how far a pairing has come.
type Stage int

// The stages. Those from PairPlayed on are final.
const (
	PairPending Stage = iota
	PairCalled
	PairPlaying
	PairPlayed
	// PairForfeited means that the loser gave up, left or did not come.
	PairForfeited
	// PairSkipped is two computers, of which the stronger has won without playing.
	PairSkipped
	PairBye
)

// Decided reports whether the pairing has its result.
func (p *Pairing) Decided() bool { return p.Stage >= PairPlayed }

// Has reports whether a member is one of the two.
func (p *Pairing) Has(member int) bool { return p.Members[0] == member || p.Members[1] == member }

// Opponent returns the one of the two who is not a member.
func (p *Pairing) Opponent(member int) int { return p.Members[0] + p.Members[1] - member }

// Row returns a member's row, or nil.
func (e *Evening) Row(member int) *Row {
	return first(e.Table, func(r *Row) bool { return r.Member == member })
}

// MatchOf returns the match under way in which a member has a seat, or nil.
func (e *Evening) MatchOf(member int) *LiveMatch {
	return first(e.Matches, func(m *LiveMatch) bool { return slices.Contains(m.Members, member) })
}

// CallOf returns the pairing to which a member has been called, or nil.
func (e *Evening) CallOf(member int) *Pairing {
	return first(e.Pairings, func(p *Pairing) bool { return p.Stage == PairCalled && p.Has(member) })
}

func first[T any](list []T, is func(*T) bool) *T {
	for i := range list {
		if is(&list[i]) {
			return &list[i]
		}
	}
	return nil
}

func (e *Evening) check() error {
	if e == nil {
		return nil
	}
	err := cmp.Or(
		checkRange("the number of rows", len(e.Table), 0, maxRows),
		checkRange("the number of matches", len(e.Matches), 0, seat.MaxPlayers/2),
		checkRange("the number of pairings", len(e.Pairings), 0, maxPairings),
		checkRange("the queue's length", len(e.Queue), 0, seat.MaxPlayers),
	)
	for i := range e.Table {
		err = cmp.Or(err, e.Table[i].check())
	}
	for _, m := range e.Matches {
		err = cmp.Or(err, checkRange("the number of seats", len(m.Members), 2, seat.MaxPlayers))
		if len(m.Score) != len(m.Members) {
			return errors.New("a match lacks a score for each seat")
		}
	}
	for _, p := range e.Pairings {
		err = cmp.Or(err, checkRange("a pairing's round", p.Round, 0, maxPairings))
	}
	return err
}

func (r *Row) check() error {
	err := cmp.Or(
		checkRange("place", r.Place, 1, maxRows),
		checkRange("a row's least count", min(r.Points, r.Won, r.Lost), 0, math.MaxInt32),
	)
	if r.Doing == Left || r.Name != "" {
		return cmp.Or(err, CheckPlayer(r.Name, r.Strength))
	}
	return err
}

// Watch asks for another of the matches under way. A member who has a seat in one stays with that.
type Watch struct {
	Match int `json:"match"`
}

func (*Watch) tag() byte    { return tagWatch }
func (*Watch) check() error { return nil }

// StartTimer is the host's request to start after a time, with whoever is then ready. Zero seconds cancel the timer.
type StartTimer struct {
	Seconds int `json:"seconds"`
}

func (*StartTimer) tag() byte      { return tagStartTimer }
func (s *StartTimer) check() error { return checkRange("seconds", s.Seconds, 0, MaxTimer/1000) }

// Stop is the host's request to end a match, which then counts for nobody.
type Stop struct {
	Match int `json:"match"`
}

func (*Stop) tag() byte    { return tagStop }
func (*Stop) check() error { return nil }

// NewNight is the host's request to stop every match, and clear the table and the pairings.
type NewNight struct{}

func (*NewNight) tag() byte    { return tagNewNight }
func (*NewNight) check() error { return nil }

// Meanwhile says how a member spends the time between matches: Waiting, WarmingUp or Resting.
type Meanwhile struct {
	Doing Doing `json:"doing"`
}

func (*Meanwhile) tag() byte    { return tagMeanwhile }
func (*Meanwhile) check() error { return nil }

// The types of an evening's messages.
const (
	tagWatch byte = iota + 24
	tagStartTimer
	tagStop
	tagNewNight
	tagMeanwhile
)
