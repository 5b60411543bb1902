package records_test

import (
	"testing"

	"minofall/core"
	"minofall/internal/game/records"
)

func TestLeagueKeepsTheLeaderboardsOfItsLowerSpawn(t *testing.T) {
	league, err := core.Builtin("league")
	if err != nil {
		t.Fatal(err)
	}
	if now, released := records.Fingerprint(league), records.Fingerprint(league.WithExtraRows(0)); now != released {
		t.Errorf("its fingerprint is %s, and was %s", now, released)
	}
}
