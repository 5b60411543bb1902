package render

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/scenetest"
	"minofall/internal/screens/app/apptest"
)

func defineTourFlags() {
	flag.String("screens", "", "check only the screens whose name, such as title-continue, matches this `regexp`")
	flag.String("shots", "", "save pictures of the screens in this `folder`, and check only those")
	flag.String("only", "", "save only the pictures whose name, such as title_en_960x720_dark, matches this `regexp`")
}

// selection is what the flags ask for.
type selection struct {
	screens, only *regexp.Regexp
	folder        string // empty unless pictures are wanted
}

func selected(t *testing.T) selection {
	pattern := func(name string) *regexp.Regexp {
		compiled, err := regexp.Compile(flag.Lookup(name).Value.String())
		must(t, err)
		return compiled
	}
	return selection{pattern("screens"), pattern("only"), flag.Lookup("shots").Value.String()}
}

// shots returns the file for each theme in which a picture is wanted.
func (sel selection) shots(name string) map[scene.Theme]string {
	files := map[scene.Theme]string{}
	for _, theme := range scenetest.Themes() {
		if file := fmt.Sprintf("%s_%s.png", name, theme); sel.folder != "" && sel.only.MatchString(file) {
			files[theme] = filepath.Join(sel.folder, file)
		}
	}
	return files
}

func (sel selection) saveShots(t *testing.T, c *canvas, s *scene.Scene, name string) {
	t.Helper()
	for theme, path := range sel.shots(name) {
		s.Style.Theme, s.Arriving = theme, 0
		must(t, os.MkdirAll(sel.folder, 0o755))
		file, err := os.Create(path)
		must(t, err)
		must(t, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, pictureOf(t, c, s)))
		must(t, file.Close())
	}
}

// sizes returns the sizes of window at which a screen is to be laid out.
func (sel selection) sizes(screen string, language i18n.Language) []image.Point {
	all := []image.Point{{320, 240}, {960, 720}, {600, 1000}, {640, 480}, {1920, 1080}, {720, 720}, {3840, 2160}}
	switch {
	case !sel.screens.MatchString(screen):
		return nil
	case sel.folder != "":
		return slices.DeleteFunc(all, func(size image.Point) bool {
			return len(sel.shots(shotName(screen, language, size))) == 0
		})
	case !testing.Short():
		return all
	case language == i18n.English:
		return all[:3]
	default:
		return nil
	}
}

func shotName(screen string, language i18n.Language, size image.Point) string {
	return fmt.Sprintf("%s_%s_%dx%d", screen, language, size.X, size.Y)
}

// Walking the tour takes a while, so contrast is checked on the same walk.
func TestNoTextIsCutShortOffScreenOverlappingOrFaint(t *testing.T) {
	sel, canvases := selected(t), newCanvasPool(t)
	var screens []string
	for i, language := range i18n.Languages() {
		wanted := func(screen string) bool { return len(sel.sizes(screen, language)) > 0 }
		if i > 0 && !slices.ContainsFunc(screens, wanted) {
			continue // The first walk has named every screen.
		}
		r := apptest.New(t, t.TempDir())
		r.Settings.Language = string(language)
		r.Relaunch()
		r.Tour(func(screen string) {
			screens = append(screens, screen)
			usual := r.Viewport
			for _, size := range sel.sizes(screen, language) {
				c, name := canvases.get(size, scene.Dark), shotName(screen, language, size)
				for _, fault := range textFaults(t, c, layOut(r, c)) {
					t.Errorf("%s: %s", name, fault)
				}
				sel.saveShots(t, c, r.Scene, name)
			}
			if language == i18n.English && sel.folder == "" && wanted(screen) {
				checkContrast(t, r, canvases, screen, len(screens))
			}
			r.Viewport = usual
		})
	}
}

func layOut(r *apptest.Rig, c *canvas) *scene.Scene {
	r.Viewport.Width, r.Viewport.Height, r.Viewport.Measurer = c.bounds.W, c.bounds.H, c.painter
	return r.Draw()
}

// checkContrast checks the tour's current screen in every theme. A short run checks one, which stop chooses.
func checkContrast(t *testing.T, r *apptest.Rig, canvases canvasPool, screen string, stop int) {
	sizes, themes := []image.Point{{640, 360}, {300, 500}}, scenetest.Themes()
	if testing.Short() {
		sizes, themes = sizes[1:], themes[stop%len(themes):][:1]
	}
	for _, size := range sizes {
		for _, theme := range themes {
			c := canvases.get(size, theme)
			s := layOut(r, c)
			s.Style.Theme, s.Arriving = theme, 0
			for _, fault := range contrastFaults(t, c, s) {
				t.Errorf("%s %v %s: %s", screen, size, theme, fault)
			}
		}
	}
	checkContrastOverPhotos(t, r, canvases, screen, stop)
}
