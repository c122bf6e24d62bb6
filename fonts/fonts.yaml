# The families that layouts can name. A project's own fonts/fonts.yaml adds to these.
# Each is under the SIL Open Font License 1.1: see its folder. Twemoji's pictures are CC BY 4.0.
families:
  Alegreya:
    regular: alegreya/Alegreya-Regular.ttf
    bold: alegreya/Alegreya-Bold.ttf
    italic: alegreya/Alegreya-Italic.ttf
    bold_italic: alegreya/Alegreya-BoldItalic.ttf
  Alegreya Sans:
    regular: alegreya-sans/AlegreyaSans-Medium.ttf
    bold: alegreya-sans/AlegreyaSans-ExtraBold.ttf
    italic: alegreya-sans/AlegreyaSans-MediumItalic.ttf
    bold_italic: alegreya-sans/AlegreyaSans-ExtraBoldItalic.ttf
  Barlow Semi Condensed:
    regular: barlow-semi-condensed/BarlowSemiCondensed-Medium.ttf
    bold: barlow-semi-condensed/BarlowSemiCondensed-Bold.ttf
    italic: barlow-semi-condensed/BarlowSemiCondensed-MediumItalic.ttf
    bold_italic: barlow-semi-condensed/BarlowSemiCondensed-BoldItalic.ttf
  Exo 2:
    regular: exo-2/Exo2-Regular.ttf
    bold: exo-2/Exo2-Bold.ttf
    italic: exo-2/Exo2-Italic.ttf
    bold_italic: exo-2/Exo2-BoldItalic.ttf
  Rubik:
    regular: rubik/Rubik-Regular.ttf
    bold: rubik/Rubik-Bold.ttf
    italic: rubik/Rubik-Italic.ttf
    bold_italic: rubik/Rubik-BoldItalic.ttf
  Philosopher:
    regular: philosopher/Philosopher-Bold.ttf
  Grenze:
    regular: grenze/Grenze-SemiBold.ttf
    bold: grenze/Grenze-Bold.ttf
  Cinzel:
    regular: cinzel/Cinzel-Bold.ttf
    bold: cinzel/Cinzel-Black.ttf
  Marcellus SC:
    regular: marcellus-sc/MarcellusSC-Regular.ttf
  Noto Symbols:
    regular: noto-symbols/NotoSansSymbols-Regular.ttf
  Noto Symbols 2:
    regular: noto-symbols/NotoSansSymbols2-Regular.ttf
  Twemoji:
    regular: twemoji/Twemoji.ttf

# Tried in this order for a character that the chosen family lacks.
fallback: [Alegreya, Noto Symbols 2, Noto Symbols, Rubik, Twemoji]
