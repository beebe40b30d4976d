# A form to fill in at the table.
kind: template
format: 1
uses: campaign/parts

page:
  margin: 13mm 13mm 17mm
  footer: {use: unit-footer}

body:
  - use: masthead
    let:
      what: "'Result form'"
      title: unit.name
      about: unit_line(unit)
      figures: "[{label = 'Rating', value = unit.rating}, {label = 'Glimmer', value = unit.glimmer}] + money(unit)"
    below: 1mm
  - use: pending
  - use: form-heading
    let: {blanks: "['Caches carried off', 'Loot dice']"}
  - style: table
    column-rule: 0.3pt hairline
    cell: {style: cell, min-height: 11mm}
    columns: [1.2fr, {width: 14mm, align: centre}, {width: 14mm, align: centre}, 1fr, 1fr]
    header: {style: table-head, row: {each: "title in ['Fighter', 'Down', 'Kills', 'Injury dice', 'Advance dice and choices']", text: $(title), min-height: 0}}
    table:
      - each: fighter in unit.fighters
        row:
          - column:
              - {text: $(fighter.name), weight: semibold, size: 10}
              - {text: "$(fighter.xp) xp$(if fighter.next_advance then text(', advance at ', fighter.next_advance))", style: small}
          - when: fighter.misses == 0
            group: [{column: {use: tick}}, "", "", ""]
            otherwise: {text: Misses this game, span: 4, italic: true, align: left, fill: wash}
  - use: order-lines
    let: {notes: "['Sell glimmer (once), sell kit or dismiss; then hire, buy, give and stow.']"}
