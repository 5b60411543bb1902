"""Rebuild the embedded fonts from Inter and Noto Sans CJK.

    subset.py [FOLDER]

FOLDER holds Inter-Medium.otf, Inter-Bold.otf, NotoSansCJK-Regular.ttc and
NotoSansCJK-Bold.ttc, at any depth; the default is where Debian's fonts-inter and
fonts-noto-cjk put them. The same input and fontTools give the same bytes.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

DEBIAN_FOLDER = "/usr/share/fonts/opentype"
HERE = Path(__file__).parent
LANGUAGES = HERE.parent / "internal" / "base" / "i18n"
FIRST_IDEOGRAPH = 0x2E80

# Each Chinese face: its language, and its place in Noto's collection.
CHINESE = {"SC": ("zh-Hans", 2), "TC": ("zh-Hant", 3)}

# Greek and Cyrillic are here because key hints show the keyboard layout's own labels.
CHARACTERS = [
    *range(0x0020, 0x007F),  # ASCII
    *range(0x00A0, 0x0180),  # Latin-1 and Latin Extended-A
    *range(0x0384, 0x03CF),  # Greek
    *range(0x0400, 0x0460),  # Cyrillic
    *map(ord, "Ґґ←→↑↓↺↻·…–—‘’“”‹›−★✓✗▶◀●○□△"),
]


def make_digits_tabular(font: TTFont) -> None:
    """Point the digits at their `tnum` glyphs, since SDL_ttf cannot switch a feature on."""
    gsub = font["GSUB"].table
    tabular = {}
    for record in gsub.FeatureList.FeatureRecord:
        if record.FeatureTag == "tnum":
            for index in record.Feature.LookupListIndex:
                for table in gsub.LookupList.Lookup[index].SubTable:
                    tabular.update(getattr(table, "ExtSubTable", table).mapping)
    digits = {code: tabular[font.getBestCmap()[code]] for code in map(ord, "0123456789")}
    for table in font["cmap"].tables:
        table.cmap.update(digits)

    # Inter's tabular 4 is a few units narrower than the rest, enough to round to another pixel.
    metrics = font["hmtx"]
    width = max(metrics[glyph][0] for glyph in digits.values())
    for glyph in digits.values():
        metrics[glyph] = (width, metrics[glyph][1])


def cut_down(font: TTFont) -> None:
    """Keep CHARACTERS and their kerning. Contextual alternates would turn "->" into an arrow."""
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True)
    options.drop_tables += ["GSUB"]
    options.name_IDs += [13, 14]  # The licence travels inside the font.
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=CHARACTERS)
    subsetter.subset(font)


def convert_to_truetype(font: TTFont) -> None:
    """Replace the cubic outlines with quadratic ones, to within one font unit.

    Inter's variable font is TrueType already, but its contours overlap, which
    costs the rasteriser time and leaves marks where they cross.
    """
    glyphs = {}
    for name, outline in font.getGlyphSet().items():
        pen = TTGlyphPen(None)
        outline.draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
        glyphs[name] = pen.glyph()

    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    builder.setupHorizontalMetrics({name: (font["hmtx"][name][0], glyph.xMin) for name, glyph in glyphs.items()})


def cut_down_chinese(font: TTFont, language: str) -> None:
    """Keep the characters of one language's catalogues, and those of the languages' own names."""
    paths = [*LANGUAGES.glob(f"catalogues/*.{language}.toml"), LANGUAGES / "language.go"]
    text = "".join(path.read_text(encoding="utf-8") for path in paths)
    options = subset.Options(layout_features=[], hinting=False, desubroutinize=True, notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "BASE", "VORG", "vhea", "vmtx"]
    options.name_IDs += [13, 14]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes={code for code in map(ord, text) if code >= FIRST_IDEOGRAPH})
    subsetter.subset(font)


def find(folder: Path, name: str) -> Path:
    for path in sorted(folder.rglob(name)):
        return path
    sys.exit(f"{name} is not under {folder}: name the folder that holds Inter and Noto Sans CJK")


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else DEBIAN_FOLDER)
    for weight in ("Medium", "Bold"):
        font = TTFont(find(folder, f"Inter-{weight}.otf"), recalcTimestamp=False)
        make_digits_tabular(font)
        cut_down(font)
        convert_to_truetype(font)
        font.save(HERE / f"Inter-{weight}.ttf")
    for weight in ("Regular", "Bold"):
        for region, (language, number) in CHINESE.items():
            font = TTFont(find(folder, f"NotoSansCJK-{weight}.ttc"), fontNumber=number, recalcTimestamp=False)
            cut_down_chinese(font, language)
            font.save(HERE / f"NotoSans{region}-{weight}.otf")


if __name__ == "__main__":
    main()
