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
	older, _ := league.Split()
	if now, released := records.Fingerprint(league), records.Fingerprint(older); now != released {
		t.Errorf("its fingerprint is %s, and was %s", now, released)
	}
}
