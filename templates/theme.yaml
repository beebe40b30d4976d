# Every template starts from this. A templates/theme.yaml beside a document is read after it, and need hold only changes.
kind: theme
format: 1

# In a pair, the second colour is the one for --mono.
colours:
  ink: ["#1d1a17", "#000000"]
  muted: ["#625b53", "#444444"]
  accent: ["#7c2219", "#000000"]
  rule: ["#b9b2a7", "#999999"]
  hairline: ["#dcd6cc", "#cccccc"]
  wash: ["#f5f1ea", "#ffffff"]
  black: "#000000"
  white: "#ffffff"
  grey: "#6e6e6e"
  gray: grey
  silver: "#b4b8bc"
  red: "#b3261e"
  orange: "#d9731a"
  yellow: "#e6c229"
  gold: "#b8892d"
  green: "#2f7a3c"
  teal: "#1f7473"
  blue: "#24589e"
  navy: "#1c2f57"
  purple: "#69399a"
  pink: "#d8699a"
  brown: "#73502c"

styles:
  base: {font: Source Sans 3, size: 9, min-size: 7, colour: ink, leading: 1.25}
  serif: {font: Vollkorn, features: lnum}
  title: {style: serif, size: 24, weight: bold, leading: 1.1, below: 2mm}
  subtitle: {size: 10, colour: muted}
  heading: {style: serif, size: 13, weight: bold, colour: accent, above: 5mm, below: 1.5mm, keep: next}
  subheading: {size: 9.5, weight: bold, above: 2.5mm, below: 0.5mm, keep: next}
  prose: {font: Vollkorn, size: 10, leading: 1.3}
  label: {size: 7.5, weight: semibold, case: upper, tracking: 0.04, colour: muted}
  small: {size: 7.5, colour: muted}
  figure: {style: serif, size: 17, weight: bold, leading: 1.1}
  number: {align: right}
  table: {row-rule: 0.3pt rule, border-bottom: 0.6pt ink}
  table-head: {size: 7.5, weight: semibold, colour: ink, fill: wash, border-top: 0.9pt ink, border-bottom: 0.6pt ink}
  cell: {padding: 2.5 4, valign: middle}
  notice: {fill: wash, stroke: 0.9pt accent, radius: 2, padding: 5 8, keep: together, above: 2mm, below: 3mm}

formulas:
  listed(items): join(if entry.count > 1 then text(entry.item, ' ×', entry.count) else entry.item for entry in tally(items))
  shortened(words, most): if count(words) > most then text(letters(words, most - 1), '…') else words
  in_words(name): capital(replace(name, '_', ' '))

parts:
  # Give it `title`, `what`, `about` and `figures`, a list of labels and values.
  masthead:
    row:
      - column:
          - {text: $(what), style: label, colour: accent, below: 1}
          - {text: $(title), style: title, lines: 1, min-size: 14, below: 1}
          - {text: $(about), style: subtitle}
        valign: bottom
      - each: figure in figures otherwise []
        column:
          - {text: $(figure.label), style: label}
          - {text: $(figure.value), style: figure}
        width: auto
        align: right
        valign: bottom
    gap: 8mm
    below: 4mm

  # Give it `whose`.
  footer:
    row:
      - {text: $(whose), lines: 1}
      - {text: Page $(page) of $(pages), width: auto}
    gap: 5mm
    style: small
    size: 7
    leading: 1.1
