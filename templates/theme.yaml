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

icons:
  skull:
    view: 24
    path: >-
      M12 0.5C7.6 0.5 5 3.3 5 7c0 2.2 1.1 3.8 2.8 4.7V14.3h2.1v-1.6h1.3v1.6h1.6v-1.6h1.3v1.6h2.1V11.7C17.9 10.8 19 9.2 19 7 19 3.3 16.4 0.5 12 0.5Z
      M7.2 7.3a1.9 1.9 0 1 0 3.8 0a1.9 1.9 0 1 0-3.8 0Z M13 7.3a1.9 1.9 0 1 0 3.8 0a1.9 1.9 0 1 0-3.8 0Z M12 9.2l1 2h-2Z
      M2.6 13.4L12 17.3 21.4 13.4 23 16 15.7 18.8 23 21.4 21.4 24 12 20.3 2.6 24 1 21.4 8.3 18.8 1 16Z
  arrow: {view: [48, 12], path: M0 4.8H36V0.5L48 6 36 11.5V7.2H0Z}
  flag: {view: [20, 24], path: M2 1H4.4V3H19L15 8.5 19 14H4.4V23H2Z}
  cross: {view: 24, path: M5 2L12 9 19 2 22 5 15 12 22 19 19 22 12 15 5 22 2 19 9 12 2 5Z}
  door: {view: 24, path: M2 2H13V5H5V19H13V22H2Z M9 10.4H16V6.5L23 12 16 17.5V13.6H9Z}
  star: {view: 24, path: M12 1L15.1 8.6 23.3 9.2 17 14.5 19 22.5 12 18.1 5 22.5 7 14.5 0.7 9.2 8.9 8.6Z}
  dot: {view: 24, path: M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0Z}
  ring: {view: 24, path: M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0Z M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0Z}
  box: {view: 24, path: M1 1H23V23H1Z M2.4 2.4V21.6H21.6V2.4Z}

formulas:
  listed(items): join(if entry.count > 1 then text(entry.item, ' ×', entry.count) else entry.item for entry in tally(items))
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
