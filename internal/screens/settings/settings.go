// Package settings is the screens that change the player's settings.
package settings

import (
	"slices"
	"strconv"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/backdrops"
	"minofall/internal/files/config"
	"minofall/internal/files/desktop"
	"minofall/internal/files/media"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// Deps is what the settings screens need.
type Deps struct {
	// Settings is changed by the screens, which then call Save.
	Settings *config.Settings
	Save     func()
	// ApplyLanguage puts the language setting into effect.
	ApplyLanguage func()
	Translations  config.TranslationFolder
	// Rules is the rule set being played, so that Handling can say which timings it overrides.
	Rules     config.RuleSet
	Backdrops *backdrops.Loader
	Skins     *config.SkinFolder
	Registrar *Registrar
	Tunes     media.Folder
}

// page is a screen of settings: a menu, a line about the focused item, and perhaps a picture.
type page struct {
	ui.Base
	env   *ui.Env
	name  string
	title i18n.Msg
	items func() []ui.Item
	menu  ui.Menu

	sample *core.Game
	look   *config.Look // for the sample
	music  bool         // plays while the page is open, so that its volume can be judged
}

func newPage(env *ui.Env, name string, title i18n.Msg, save func(), items func() []ui.Item) *page {
	return &page{env: env, name: name, title: title, items: items, menu: ui.Menu{Adjusted: save}}
}

func (p *page) Name() string { return p.name }

func (p *page) Handle(in control.Input) ui.Request { return p.menu.Handle(p.env, in, p.items()) }

func (p *page) Draw(c *ui.Canvas) {
	area := c.Page(c.Tr(p.title))
	if p.sample != nil {
		playfield.DrawSample(c, area.CutPicture(), p.sample, p.look.Ghost)
	}
	p.menu.Draw(c, &area, p.items())
	c.Scene.Sound.Music = p.music && c.Devices.Focused
}

// New returns the Settings screen, which leads to the others.
func New(env *ui.Env, deps Deps) ui.Screen {
	s, save := deps.Settings, deps.Save
	link := func(label, help i18n.Msg, open func() ui.Screen) ui.Item {
		return ui.Item{Label: env.Tr(label), Help: env.Tr(help), Choose: func() ui.Request { return ui.Push(open()) }}
	}
	return newPage(env, "settings", "Settings", save, func() []ui.Item {
		items := []ui.Item{
			link("Handling", "How fast pieces answer to a held key.", func() ui.Screen {
				return newHandling(env, &s.Handling, &s.Look, deps.Rules, save)
			}),
			link("Controls", "Keys, buttons and sticks.",
				func() ui.Screen { return newControls(env, &s.Controls, save) }),
			link("Video", "The window and its frames.", func() ui.Screen { return newVideo(env, &s.Video, save) }),
			link("Look", "Colours, patterns and effects.",
				func() ui.Screen { return newLook(env, &s.Look, deps.Skins, deps.Backdrops, save) }),
			link("Sound", "The volumes of effects and music.",
				func() ui.Screen { return newSound(env, &s.Sound, &s.OnFault, deps.Tunes, save) }),
			ui.Toggle(env.Translator, "Hold to restart",
				"Once a game is 20 seconds old, Restart must be held for a moment. "+
					"Sprint and Combo always restart at once.",
				&s.HoldToRestart),
			ui.Toggle(env.Translator, "Review my games",
				"The coach rates your skills and finds your mistakes between games, and never during play.",
				&s.ReviewGames),
		}
		if desktop.Supported {
			items = append(items, link("Desktop", "A menu entry, and opening invite links and replays with a click.",
				func() ui.Screen { return newDesktop(deps.Registrar) }))
		}
		return append(items, languageItem(env.Translator, &s.Language, deps.Translations, deps.ApplyLanguage))
	})
}

func languageItem(t *i18n.Translator, setting *string, folder config.TranslationFolder, apply func()) ui.Item {
	name := t.Name()
	if *setting != string(t.Language()) {
		name = t.Trf("System ({{.}})", name)
	}
	help := t.Tr("Add your own as a file in the translations folder, beside the settings file.")
	return ui.Item{Label: t.Tr("Language"), Value: name, Help: help, Adjust: func(step int) {
		values := []string{config.SystemLanguage}
		for _, l := range folder.Languages() {
			values = append(values, string(l))
		}
		*setting = ui.Cycle(values, *setting, step)
		apply()
	}}
}

func newVideo(env *ui.Env, v *scene.Video, save func()) *page {
	t := env.Translator
	return newPage(env, "video", "Video", save, func() []ui.Item {
		return []ui.Item{
			ui.Toggle(t, "Fullscreen", "F11 and Alt+Enter do this on every screen.", &v.Fullscreen),
			ui.Toggle(t, "Vsync",
				"Waits for the display, so the picture never tears. It applies to the hardware renderer.", &v.VSync),
			ui.Stepper(t, "Frame cap", "The most frames a second. The game's speed never depends on it.",
				&v.FrameCap, []int{0, 30, 60, 75, 120, 144, 165, 240, 360}, ui.NumberOr(t.Tr("Off"), strconv.Itoa)),
			ui.Toggle(t, "Frame time", "Shows how long the slowest recent frame took to draw.", &v.Readout),
		}
	})
}

func newLook(env *ui.Env, look *config.Look, skins *config.SkinFolder, pictures *backdrops.Loader, save func()) *page {
	skins.Forget() // so that a picture that was edited shows without a restart
	t, style := env.Translator, &look.Style
	themes := []scene.Theme{scene.Dark, scene.Light, scene.HighContrast}
	p := newPage(env, "look", "Look", save, func() []ui.Item {
		theme := []i18n.Msg{"Dark", "Light", "High contrast"}[slices.Index(themes, style.Theme)]
		colourBlind := ui.Toggle(t, "Colour-blind",
			"Piece colours that stay apart under colour blindness.", &style.ColourBlind)
		colourBlind.Adjust = func(int) {
			// Colour alone is never enough, so this switches the patterns too.
			// They can be changed back on their own row.
			style.ColourBlind = !style.ColourBlind
			style.Patterns = style.ColourBlind
		}
		return []ui.Item{
			{
				Label: t.Tr("Theme"), Value: t.Tr(theme),
				Adjust: func(step int) { style.Theme = ui.Cycle(themes, style.Theme, step) },
			},
			skinItem(t, &look.Skin, skins),
			colourBlind,
			ui.Toggle(t, "Patterns", "Each piece carries a mark of its own.", &style.Patterns),
			ui.Toggle(t, "Ghost", "Shows where the piece will land, under rules that allow it.", &look.Ghost),
			ghostStrengthItem(t, look),
			ui.Toggle(t, "Grid", "Lines in the well.", &style.Grid),
			ui.Percentage(t, "Effects", "The strength of sparks, trails and glows.", &look.Effects, 0, 100, 25),
			ui.Toggle(t, "Reduced motion", "Turns effects off, and makes menus jump into place.", &look.ReducedMotion),
			backdropItem(t, look, pictures),
			ui.Toggle(t, "Plain backdrop",
				"One colour in place of the scenery. High contrast always has that.", &style.PlainBackdrop),
			ui.Toggle(t, "Hint bar", "Names the keys below a game.", &look.HintBar),
			ui.Toggle(t, "Side figures", "Shows the score, the clock and the like beside the well.", &look.SideFigures),
		}
	})
	p.sample, p.look = playfield.SampleGame(playfield.ModernRules(), 0), look
	return p
}

func newSound(env *ui.Env, s *config.Sound, onFault *config.OnFault, tunes media.Folder, save func()) *page {
	t := env.Translator
	p := newPage(env, "sound", "Sound", save, func() []ui.Item {
		return []ui.Item{
			ui.Percentage(t, "Sound effects", "", &s.EffectsVolume, 0, 100, 5),
			ui.Percentage(t, "Music", "", &s.MusicVolume, 0, 100, 5),
			ui.Toggle(t, "Mute", "M does this on every screen.", &s.Muted),
			faultSoundItem(t, onFault),
			tuneItem(t, &s.Tune, tunes),
		}
	})
	p.music = true
	return p
}
