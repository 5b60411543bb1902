//go:build linux

package main

import (
	"fmt"
	"image"
	"time"

	"minofall/internal/dev/e2e/desktop"
	"minofall/internal/game/seat"
)

// pictures returns how to make each file.
func pictures() map[string]func(*driver) []byte {
	wide := image.Pt(960, 540)
	return map[string]func(*driver) []byte{
		"play.gif": (*driver).clip,
		"game.png": func(d *driver) []byte {
			return d.png(d.midGame(game{
				mode: seat.Marathon, rules: "modern", level: 11, seed: 3, strength: 8, pieces: 60,
			}, wide))
		},
		"retro.png": func(d *driver) []byte {
			return d.png(d.midGame(game{
				mode: seat.Marathon, rules: "retro", level: 8, seed: 2, strength: 7, pieces: 150,
			}, wide))
		},
		"arcade.png": func(d *driver) []byte {
			return d.png(d.midGame(game{mode: seat.Marathon, rules: "arcade", seed: 4, strength: 7, pieces: 330}, wide))
		},
		"review.png": func(d *driver) []byte {
			return d.png(d.review(game{mode: seat.Marathon, rules: "modern", seed: 4, strength: 2, pieces: 80}, wide))
		},
		"review-versus.png": func(d *driver) []byte {
			return d.png(d.review(game{mode: seat.Versus, rules: "league", seed: 5, strength: 3, pieces: 200}, wide))
		},
		"challenges.png": func(d *driver) []byte { return d.montage(2, d.challenges()...) },
		"versus.png":     func(d *driver) []byte { return d.png(d.attack(wide)) },
		"custom.png":     func(d *driver) []byte { return d.png(d.custom(wide)) },
		"learn.png":      func(d *driver) []byte { return d.montage(2, d.learn()...) },
		"online.png":     func(d *driver) []byte { return d.montage(2, d.online()...) },
		"rules.png":      func(d *driver) []byte { return d.montage(3, d.ruleSets()...) },
		"screens.png":    func(d *driver) []byte { return d.montage(2, d.screens()...) },
	}
}

// clip is the seconds of a marathon that have the most spins and quads.
func (d *driver) clip() []byte {
	const length, step, pieces = 7 * time.Second, 40 * time.Millisecond, 14
	moments := d.record(game{mode: seat.Marathon, rules: "modern", seed: 7, strength: 8, pieces: 56})
	from := best(moments[:max(len(moments)-pieces-4, 1)], func(i int) int {
		return moments[min(i+pieces, len(moments)-1)].status().Attack - moments[i].status().Attack
	})
	return d.gif(d.film(moments, from, length, step, image.Pt(840, 472)), step)
}

// attack is a match with a large attack in the air.
func (d *driver) attack(size image.Point) *image.RGBA {
	const flight, step = 240, 40 * time.Millisecond
	moments := d.record(game{mode: seat.Versus, rules: "league", seed: 5, strength: 8, pieces: 90})
	sent := best(moments[:max(len(moments)-3, 1)], func(i int) int {
		return moments[i].status().LastClear.Sent * fullness(moments[i])
	})
	from := max(sent-1, 0)
	return last(d.film(moments, from,
		time.Duration(moments[sent].at-moments[from].at+flight)*time.Millisecond, step, size))
}

func (d *driver) ruleSets() (shown []*image.RGBA) {
	for i, rules := range []string{
		"modern", "league", "retro", "arcade", "wide", "compact", "ladder", "plain", "paper",
	} {
		g := game{mode: seat.Marathon, rules: rules, seed: uint64(i), strength: 4, pieces: 70}
		if rules == "league" {
			g.level = 9 // for another backdrop than Modern's
		}
		shown = append(shown, d.midGame(g, image.Pt(680, 570)))
	}
	return shown
}

// regular returns the files of a player who has a record in several modes.
// The game rebuilds the records from the replays.
func (d *driver) regular() files {
	player := files{}
	for i, mode := range []seat.Mode{seat.Marathon, seat.Sprint, seat.Ultra, seat.Dig, seat.Survival, seat.Combo} {
		g := game{mode: mode, rules: "modern", seed: uint64(i), strength: 5, pieces: 1000}
		player[fmt.Sprintf("replays/%d.mfr", i)] = d.file(last(d.record(g)))
	}
	return player
}

// custom is the Garbage page of a custom game. Reduced motion holds the preview still.
func (d *driver) custom(size image.Point) *image.RGBA {
	d.launch(files{
		"settings.toml": []byte("[look]\nreduced_motion = true\n"),
		"custom-game.toml": []byte(`base = "modern"
pieces.hold = false
garbage.source = "attacks"
garbage.share = 75
garbage.messiness = 30
twists.stack = "fading"
twists.fade_ms = 7500
`),
	}, size)
	d.await("name=title")
	d.still()
	d.open("modes", desktop.KeyRight, desktop.KeyEnter)
	d.still()
	d.open("custom", desktop.KeyEnd, desktop.KeyEnter)
	d.tap(desktop.KeyTab, desktop.KeyTab, desktop.KeyTab, desktop.KeyTab)
	return d.still()
}

// screens shows the title, the gallery, the results of a sprint and, in another theme and language, the guide.
func (d *driver) screens() []*image.RGBA {
	size, player := image.Pt(1152, 720), d.regular()
	d.launch(player, size)
	d.await("name=title")
	title := d.still()
	d.open("modes", desktop.KeyRight, desktop.KeyEnter)
	gallery := d.still()

	// Continue takes up a sprint that lacks only its last hard drop.
	sprint := game{mode: seat.Sprint, rules: "modern", seed: 9, strength: 8, pieces: 1000}
	sprint.stopAt = last(d.record(sprint)).at - 1
	player["current.mfr"] = d.file(last(d.record(sprint)))
	d.launch(player, size)
	d.await("name=title")
	d.still()
	d.tap(desktop.KeyEnter)
	d.await("msg=playing")
	d.open("results", desktop.KeySpace)
	results := d.still()

	d.launch(files{"settings.toml": []byte("[look]\ntheme = 'light'\ncolour_blind = true\npatterns = true\n")},
		size, "--lang", "zh-Hans")
	d.await("name=title")
	d.still()
	d.open("learn", desktop.KeyRight, desktop.KeyRight, desktop.KeyEnter)
	d.open("guide", desktop.KeyEnd, desktop.KeyEnter)
	return []*image.RGBA{title, gallery, results, d.still()}
}
