package settings

import (
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/view/ui"
)

func ghostStrengthItem(t *i18n.Translator, look *config.Look) ui.Item {
	item := ui.Percentage(t, "Ghost strength", "From a faint outline to a filled shape.",
		&look.GhostStrength, 10, 100, 10)
	adjust := item.Adjust
	item.Adjust = func(step int) {
		adjust(step)
		look.Ghost = true // or the change could not be seen
	}
	return item
}

func faultSoundItem(t *i18n.Translator, on *config.OnFault) ui.Item {
	type modes struct{ sprint, others bool }
	now := modes{on.Sound, on.SoundElsewhere}
	names := map[modes]i18n.Msg{
		{}: "Off", {sprint: true}: "In Sprint", {true, true}: "In every mode", {others: true}: "Not in Sprint",
	}
	return ui.Item{
		Label: t.Tr("Finesse fault sound"), Value: t.Tr(names[now]),
		Help: t.Tr("Sounds when a piece took more presses than it needed."),
		Adjust: func(step int) {
			// Only Sprint's own menu, or the file, can leave Sprint alone silent.
			next := ui.Cycle([]modes{{}, {sprint: true}, {true, true}}, now, step)
			on.Sound, on.SoundElsewhere = next.sprint, next.others
		},
	}
}
