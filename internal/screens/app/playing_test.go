package app_test

import (
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/screens/app/apptest"
)

func playing(t *testing.T, mode seat.Mode, rules string) *apptest.Rig {
	t.Helper()
	return apptest.Playing(t, mode, rules)
}

func leftEdge(r *apptest.Rig) int { return r.LeftEdge(0) }

func cellsInStack(r *apptest.Rig) int { return r.CellsInStack(0) }
