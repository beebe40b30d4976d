# The three scales, and combat at the smallest of them.
kind: template
format: 1
uses: battlelust/parts

page:
  margin: 13mm 13mm 16mm
  footer: {use: company-footer}

size: 8.5
leading: 1.2

parts:
  # Give it `parts`.
  paragraphs:
    column: [{each: part in parts, text: [{text: "$(part.title). ", weight: bold}, $(part.text)], below: 1.2mm}]

  # Give it `keys`.
  tables:
    column: [{each: key in keys, let: {table: "rules.tables[key]"}, use: rule-table}]

body:
  - use: masthead
    let: {what: "'Reference card'", title: "'One battle at three scales'", about: "text('As played by ', name)"}
  - style: table
    cell: {style: cell, valign: top}
    columns: [{width: 20mm, weight: bold}, 30mm, 1fr, 1fr]
    header: {style: table-head, row: [Scale, Game, Piece, Ground]}
    table:
      - each: row in rules.tables.scales.rows
        row: [$(capital(row.key)), {each: cell in row.cells, text: $(cell.value)}]
  - {use: paragraphs, let: {parts: "take(rules.summary, 2)"}, above: 2mm}
  - {text: Combat, style: heading, above: 3mm}
  - gap: 6mm
    row:
      - column:
          - {use: paragraphs, let: {parts: "drop(rules.summary, 2)"}, below: 1mm}
          - {use: tables, let: {keys: "['strikes', 'wound_levels', 'armours']"}, below: 3mm}
          - each: key in ['critical_every', 'physique_factor', 'skill_per_physique']
            let: {setting: "rules.settings[key]"}
            size: 7.5
            text: ["$(setting.about) ", {text: $(setting.value), weight: bold}, {text: $(mark(setting.source)), colour: accent}]
      - {use: tables, let: {keys: "['hit_location', 'weapons']"}, width: 50mm}
  - {use: marks-key, above: 1mm}
  - {text: $(rules.credit), style: small, size: 7}
