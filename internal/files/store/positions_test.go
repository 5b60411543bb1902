package store_test

import (
	"errors"
	"slices"
	"testing"

	"minofall/internal/files/positions"
	"minofall/internal/game/fumen"
)

// firstPosition is the file of the position named "1".
const firstPosition = "positions/af63ac4c86019afc.toml"

func savePosition(s *app, name string, replace bool) error {
	position := positions.Position{Name: name, Rules: "modern", Pages: make([]fumen.QueuedPage, 1)}
	saving := positions.Open(s.Dirs(), s.Writer).Save(position, replace)
	<-saving.Done()
	result, _ := saving.Take()
	return result.Err
}

func positionNames(s *app) (names []string) {
	listing := positions.Open(s.Dirs(), s.Writer).List()
	<-listing.Done()
	result, _ := listing.Take()
	for _, p := range result.Value {
		names = append(names, p.Name)
	}
	return names
}

func TestAPositionThatWasCopiedInIsListedAndSavedInPlace(t *testing.T) {
	t.Parallel()
	const text = "version = 1\nname = 'Quad'\nrules = 'modern'\n[[page]]\ncomment = 'old'\n"
	f := newFolder(t)
	f.Write("positions/UP.TOML", text)
	f.Write("positions/copy.toml", text)
	f.run(func(s *app) {
		if err := savePosition(s, "Quad", false); !errors.Is(err, positions.ErrNameTaken) {
			t.Errorf("saving under its name gave %v", err)
		}
		f.Must(savePosition(s, "Quad (2)", true))
		if f.Read("positions/UP.TOML") != text || f.Read("positions/copy.toml") == text {
			t.Error("saving the copy changed the wrong file")
		}
		f.Must(savePosition(s, "Quad", true))
		if names := positionNames(s); !slices.Equal(names, []string{"Quad", "Quad (2)"}) {
			t.Errorf("the positions are %q", names)
		}
		f.WantFaults(s.Writer)
	})
}

func TestAPositionThatCannotBeWrittenSaysSoAndKeepsTheOldOne(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(s *app) {
		f.Must(savePosition(s, "1", false))
		unblock := f.Block(firstPosition)
		if err := savePosition(s, "1", true); err == nil || len(positionNames(s)) != 1 {
			t.Errorf("the error is %v, and the positions are %q", err, positionNames(s))
		}
		unblock()
		f.Must(savePosition(s, "1", true))
	})
}
