package play

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"minofall/internal/game/seat"
)

// These are the limits of the rule key garbage.replay.
const mostAttacks, mostAttackRows, latestAttack = 200, 40, 24 * 60 * 60 * 1000

// ErrNoAttacks says that a replay's player would be no opponent.
var ErrNoAttacks = errors.New("this player sent no garbage")

// OpponentKeys returns the rule keys that make a seat of the replay attack a player who is alone, for
// [core.Rules.With]. They hold what it sent after cancelling, with its rounds end to end, for as long as a rule
// file has room. The name is the one to show. It plays a copy, as Placements does.
func (v *Viewer) OpponentKeys(ctx context.Context, index int, name string) (changes string, err error) {
	if seats := len(v.Header().Players); index < 0 || index >= seats {
		return "", fmt.Errorf("there is no seat %d among %d", index, seats)
	}
	var attacks attackList
	if _, err := v.Placements(ctx, index, -1, v.duration, attacks.add); err != nil {
		return "", err
	}
	if len(attacks.pairs) == 0 {
		return "", ErrNoAttacks
	}
	const keys = "garbage.source = \"replay\"\ngarbage.replay = [%s]\ngarbage.replay_ms = %d\ngarbage.opponent = %q\n"
	pairs, length := strings.Join(attacks.pairs, ", "), max(attacks.played, attacks.latest)
	return fmt.Sprintf(keys, pairs, length, printable(name)), nil
}

// attackList collects the value of garbage.replay.
type attackList struct {
	pairs []string
	// played is the milliseconds of play so far, and latest the time of the last pair.
	played, latest int
	// round and lockedAt are those of the last placement.
	round, lockedAt int
}

// add takes in a placement, and reports whether there is room for more.
func (l *attackList) add(p *Placement) bool {
	since := l.lockedAt
	if p.Round != l.round {
		since = p.SpawnedAt // which leaves out the break
	}
	l.round, l.lockedAt = p.Round, p.LockedAt
	if p.TakenBack {
		return true
	}
	l.played = min(l.played+p.LockedAt-since, latestAttack)
	for _, rows := range p.Clear.Attacks() {
		for ; rows > 0; rows -= mostAttackRows {
			at := max(l.played, l.latest+1) // no two may share a millisecond
			if len(l.pairs) == mostAttacks || at > latestAttack {
				return false
			}
			l.pairs, l.latest = append(l.pairs, fmt.Sprintf("[%d, %d]", at, min(rows, mostAttackRows))), at
		}
	}
	return true
}

// printable shortens a name, and drops the characters that Go would quote otherwise than TOML does.
func printable(name string) string {
	return strings.Map(func(r rune) rune {
		if !strconv.IsPrint(r) {
			return -1
		}
		return r
	}, seat.Player{Name: name}.ShortName())
}
