package i18n

import (
	"errors"
	"go/ast"
	"go/constant"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/tools/go/packages"

	"minofall/core"
	"minofall/fonts"
	"minofall/internal/teach/lesson"
)

// constants returns the string constants of the packages that draw, apart from and including messages.
// singulars holds the One of each Plural, by its Other.
func constants(t *testing.T) (messages map[Msg]bool, singulars map[string]string, all []string) {
	t.Helper()
	mode := packages.NeedName | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Mode: mode},
		"minofall/internal/screens/...", "minofall/internal/view/...",
		"minofall/internal/scene/...", "minofall/internal/game/seat", "minofall/internal/game/challenge",
		"minofall/internal/game/fumen", "minofall/internal/game/pattern", "minofall/internal/teach/hint",
		"minofall/internal/online/protocol", "minofall/internal/online/link", "minofall/internal/online/host",
		"minofall/internal/files/media", "minofall/internal/files/backdrops", "minofall/internal/device/decode")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("loading the screens: %v", err)
	}
	messages, singulars = map[Msg]bool{}, map[string]string{}
	for _, p := range loaded {
		if strings.HasSuffix(p.Name, "test") {
			continue
		}
		for node, expr := range p.TypesInfo.Types {
			literal, ok := node.(*ast.CompositeLit)
			if ok && expr.Type.String() == "minofall/internal/base/i18n.Plural" {
				fields := constantFields(t, p, literal)
				singulars[fields["Other"]] = fields["One"]
			}
			if expr.Value == nil || expr.Value.Kind() != constant.String {
				continue
			}
			text := constant.StringVal(expr.Value)
			all = append(all, text)
			if text != "" && expr.Type.String() == "minofall/internal/base/i18n.Msg" {
				messages[Msg(text)] = true
			}
		}
	}
	for i := range lesson.IDs() {
		l, err := lesson.Load(i)
		if err != nil {
			t.Fatal(err)
		}
		messages[Msg(l.Title)], messages[Msg(l.Words)], all = true, true, append(all, l.Title, l.Words)
		for _, p := range l.Positions {
			if p.Words != "" {
				messages[Msg(p.Words)], all = true, append(all, p.Words)
			}
		}
	}
	for _, reason := range core.ContradictionReasons() {
		messages[Msg(reason)], all = true, append(all, reason)
	}
	for _, text := range challengeTexts(t) {
		messages[Msg(text)], all = true, append(all, text)
	}
	delete(singulars, "")
	return messages, singulars, all
}

// challengeTexts reads the challenges' files itself, since their package imports this one.
func challengeTexts(t *testing.T) (texts []string) {
	t.Helper()
	paths, _ := filepath.Glob("../../game/challenge/path/*.toml") // the pattern is valid
	for _, path := range paths {
		var file struct {
			Name, Description string
			Challenge         struct{ Tip string }
		}
		text, err := os.ReadFile(path)
		if err := errors.Join(err, toml.Unmarshal(text, &file)); err != nil {
			t.Fatal(err)
		}
		texts = append(texts, file.Name, file.Description, file.Challenge.Tip)
	}
	return texts
}

func constantFields(t *testing.T, p *packages.Package, literal *ast.CompositeLit) map[string]string {
	fields := map[string]string{}
	for _, element := range literal.Elts {
		field, ok := element.(*ast.KeyValueExpr)
		if !ok || p.TypesInfo.Types[field.Value].Value == nil {
			t.Fatalf("%s: a Plural needs constants, named One and Other", p.Fset.Position(literal.Pos()))
		}
		fields[types.ExprString(field.Key)] = constant.StringVal(p.TypesInfo.Types[field.Value].Value)
	}
	return fields
}

// checkSingulars compares plurals.en.toml with the code.
func checkSingulars(t *testing.T, singulars map[string]string) {
	source, err := LoadSource()
	if err != nil {
		t.Fatal(err)
	}
	for _, other := range slices.Sorted(maps.Keys(singulars)) {
		if _, ok := source.singular[other]; !ok {
			t.Errorf("plurals.en.toml lacks: %q = %q", other, singulars[other])
		}
	}
	for other := range source.singular {
		if _, ok := singulars[other]; !ok {
			t.Errorf("plurals.en.toml has no use for %q", other)
		}
	}
}

func TestCatalogues(t *testing.T) {
	messages, singulars, all := constants(t)
	checkSingulars(t, singulars)
	if !messages["Play"] {
		t.Fatal("the search for messages is broken: it did not find Play")
	}
	faces := map[Language][]fonts.Face{
		Simplified: {fonts.Simplified, fonts.SimplifiedBold}, Traditional: {fonts.Traditional, fonts.TraditionalBold},
	}
	for language, chinese := range faces {
		t.Run(string(language), func(t *testing.T) {
			var tr Translator
			if err := tr.Use(language); err != nil {
				t.Fatal(err)
			}
			catalogue := map[Msg]string{}
			for m := range tr.messages {
				catalogue[m] = tr.Tr(m)
			}
			for _, m := range slices.Sorted(maps.Keys(messages)) {
				switch text, ok := catalogue[m]; {
				case !ok || text == "":
					t.Errorf("missing: %q", m)
				case !slices.Equal(placeholders(text), placeholders(string(m))):
					t.Errorf("%q has other places for values than %q", text, m)
				}
			}
			shown := slices.Concat(all, []string{Simplified.Name(), Traditional.Name()})
			for m, text := range catalogue {
				shown = append(shown, text)
				if !messages[m] {
					t.Errorf("unused: %q", m)
				}
			}
			checkGlyphs(t, strings.Join(shown, ""), chinese)
		})
	}
}

func placeholders(text string) []string {
	return slices.Sorted(slices.Values(regexp.MustCompile(`\{+[^}]*\}+`).FindAllString(text, -1)))
}

func checkGlyphs(t *testing.T, text string, chinese []fonts.Face) {
	t.Helper()
	const firstIdeograph = 0x2e80
	for _, face := range append([]fonts.Face{fonts.Medium, fonts.Bold}, chinese...) {
		font, err := sfnt.Parse(face.TTF())
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range slices.Compact(slices.Sorted(slices.Values([]rune(text)))) {
			if (r >= firstIdeograph) != slices.Contains(chinese, face) || unicode.IsControl(r) {
				continue
			}
			if glyph, err := font.GlyphIndex(nil, r); err != nil || glyph == 0 {
				t.Errorf("face %d lacks %#U; run make fonts", face, r)
			}
		}
	}
}
