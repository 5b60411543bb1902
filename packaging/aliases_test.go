package packaging_test

import (
	"reflect"
	"testing"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// api/aliases.txt excuses some of apidiff's reports, which is right only while these are aliases.
func TestMovedTypesKeepTheirReleasedNames(t *testing.T) {
	for released, moved := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[scene.Input]():   reflect.TypeFor[control.Input](),
		reflect.TypeFor[scene.Control](): reflect.TypeFor[control.Control](),
	} {
		if released != moved {
			t.Errorf("%v is not an alias of %v", released, moved)
		}
	}
}
