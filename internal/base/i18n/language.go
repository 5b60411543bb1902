package i18n

// Language is a BCP 47 tag.
type Language string

// The languages.
const (
	English     Language = "en"
	Simplified  Language = "zh-Hans"
	Traditional Language = "zh-Hant"
)

// Languages returns them all, in menu order.
func Languages() []Language { return []Language{English, Simplified, Traditional} }

// Name returns what a language calls itself.
func (l Language) Name() string {
	switch l {
	case Simplified:
		return "简体中文"
	case Traditional:
		return "繁體中文"
	default:
		return "English"
	}
}
