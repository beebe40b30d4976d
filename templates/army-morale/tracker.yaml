# To tick during a game. Whatever the recorded turns have done is ticked already.
kind: template
format: 1
uses: army-morale/parts

page:
  margin: 15mm 15mm 17mm
  footer: {use: army-footer}

formulas:
  breaks_at: rules.settings.breaks_at.value
  steps: range(initial_morale, breaks_at + 1, -1)
  # The first three headings of the summary are for every army, and the rest for a broken one.
  always: take(rules.summary, 3)
  once_broken: drop(rules.summary, 3)

parts:
  # Give it `ticked`.
  tick-box:
    width: 5.5mm
    height: 5.5mm
    stroke: 0.8pt ink
    radius: 1
    padding: 2.5
    column: [{when: ticked, icon: cross, colour: accent, height: 10.5}]

  # Give it `cost` and `ticked`.
  stage:
    when: cost != 0
    row:
      - {text: $(signed(cost)), weight: semibold, align: right, valign: middle}
      - use: tick-box
    gap: 2.5mm
    otherwise: {text: –, colour: muted, padding: 2.5 9}

  track:
    each: line in chunks(steps + ['broken'], 12)
    gap: 1.5mm
    below: 1.5mm
    keep: together
    row:
      - each: step in line
        when: step != 'broken'
        width: 12mm
        height: 13mm
        stroke: 0.9pt ink
        radius: 2
        valign: middle
        column:
          - {text: $(step), style: figure, size: 19, align: centre, colour: "$(if step > morale then 'muted')"}
          - {when: step > morale, path: M5 32L29 5, stroke: 1.6pt accent, left: 0, top: 0}
      - {when: "'broken' in line", use: broken-box}

  broken-box:
    width: 30mm
    height: 13mm
    stroke: 1.6pt accent
    fill: wash
    radius: 2
    padding: 0 8
    gap: 2mm
    colour: accent
    row:
      - {width: 15, valign: middle, column: [{icon: "$(if broken then 'skull' else 'box')", size: 15}]}
      - {text: Broken, style: figure, size: 13, valign: middle}

body:
  - use: masthead
    let:
      what: "'Army morale tracker'"
      title: name
      about: byline
      figures: "[{label = 'Starts at', value = initial_morale}] + (if turns then [{label = 'Now', value = morale}] else [])"

  - {text: Morale, style: heading, above: 2mm}
  - when: stands_by_general
    gap: 5mm
    row:
      - use: broken-box
      - text: No unit is large enough to give this army morale. It breaks when its General is slain or flees the table.
        size: 11
        valign: middle
    otherwise:
      group:
        - use: track
        - {text: "Strike off a number for each point lost. With none left at the end of either player's turn, the army is broken.", style: small}

  - {text: Units, style: heading}
  - style: table
    size: 10
    cell: {style: cell, padding: 3 4, align: right}
    columns: [{width: 1fr, align: left}, 16mm, 12mm, 20mm, 21mm, 21mm, 13mm, {width: 20mm, align: left, padding: 3 0 3 10}]
    header: {style: table-head, row: [Unit, Unit Strength, Adds, Below half at, Below half, Wiped out, In all, If broken]}
    table:
      - each: unit in units
        min-height: 7.6mm
        row:
          - text:
              - {text: $(unit.name), weight: semibold}
              - {when: unit.raised, text: "  raised in battle", style: small}
          - $(unit.strength)
          - $(change(unit.adds))
          - $(if unit.raised or unit.below_half_at == 0 then '–' else text(unit.below_half_at, ' or less'))
          - {use: stage, let: {cost: unit.below_half, ticked: unit.now.stage != 'steady'}}
          - {use: stage, let: {cost: unit.wiped_out, ticked: unit.now.stage == 'wiped out'}}
          - $(change(unit.in_all))
          - $(if unit.test_when_broken == 'none' then 'No test' else capital(unit.test_when_broken))

  - when: not stands_by_general
    group:
      - {text: Morale at the end of each player's turn, style: heading}
      - each: line in chunks(range(12 * max(1, ceil(count(turns) / 12))), 12)
        keep: together
        row:
          - each: number in line
            height: 12mm
            stroke: 0.5pt ink
            padding: 1.5 3
            column:
              - {text: $(number), style: small}
              - {text: "$(turns[number].morale otherwise '')", style: figure, size: 14, align: centre}

  - gap: 8mm
    keep: together
    above: 1mm
    size: 8.5
    row:
      - each: side in [{title = 'During the battle', parts = always}, {title = 'Once broken', parts = once_broken}]
        column:
          - {text: $(side.title), style: heading, padding: 4mm 0 0}
          - {each: part in side.parts, text: [{text: "$(part.title). ", weight: bold}, $(part.text)], below: 1.2mm}
  - use: house-rules
  - {text: $(rules.credit), style: small, size: 7, above: 2mm}
