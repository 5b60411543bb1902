package label

import "minofall/internal/base/i18n"

// Opener returns the name of the opener with an id, and two sentences about it.
func Opener(t *i18n.Translator, id string) (name, about string) {
	switch id {
	case "tki":
		return t.Tr("TKI"),
			t.Tr("A T-spin double from the first bag, over a flat I. It needs an early I, and leaves a low, clean stack.")
	case "mko":
		return t.Tr("MKO"),
			t.Tr("A J and an L form the floor of a T-slot while the T waits in the hold. The second bag adds the roof for a T-spin double.")
	case "perfect-clear":
		return t.Tr("Perfect clear"),
			t.Tr("A box on one side and a slope on the other, four rows high. The second bag fills the gap and empties the field.")
	case "dt-cannon":
		return t.Tr("DT cannon"),
			t.Tr("Two bags build one tall slot under a roof of J and L. The second T spins in for a double, and the third for a triple.")
	case "hachispin":
		return t.Tr("Hachispin"),
			t.Tr("A T-spin single from the first bag, then a triple from the second. It suits a bag with an early O.")
	case "albatross":
		return t.Tr("Albatross"),
			t.Tr("A T-spin double above a gap, made with the first bag. The second bag turns what is left into a triple.")
	case "pelican":
		return t.Tr("Pelican"),
			t.Tr("A T-spin double in the middle, under a roof made by the L. As in the Albatross, the second bag builds a triple.")
	default:
		return id, ""
	}
}
