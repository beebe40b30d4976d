# A warband's roster: each fighter's figures, experience, kit, skills and scars.
kind: template
format: 1
uses: campaign/parts

page:
  margin: 13mm 13mm 17mm
  footer: {use: unit-footer}

formulas:
  stats: "['move', 'fight', 'shoot', 'nerve', 'health']"
  thresholds: list(first(row.cells).value for row in rules.tables.thresholds.rows)

parts:
  detail:
    when: value
    row: [{text: $(label), style: label, size: 7, width: 12mm, padding: 1.2 0 0}, $(value)]

  fighter:
    stroke: 0.6pt ink
    radius: 2
    below: 2.5mm
    keep: together
    column:
      - padding: 4 6 3
        gap: 4mm
        row:
          - column:
              - text:
                  - {text: $(fighter.name), style: serif, size: 13, weight: bold}
                  - {text: " $(fighter.class)$(if fighter.place == 1 then ', leader')", italic: true, colour: muted}
                  - {when: fighter.misses > 0, text: " · misses $(plural(fighter.misses, 'game'))", weight: bold, colour: accent}
              - {use: detail, let: {label: "'Kit'", value: listed(fighter.equipment)}}
              - {use: detail, let: {label: "'Skills'", value: join(fighter.skills)}}
              - {use: detail, let: {label: "'Scars'", value: listed(fighter.scars)}}
          - width: 68mm
            align: centre
            row:
              - each: i in range(count(stats))
                column:
                  - {text: "$(stats[i])", style: label, size: 7}
                  - {text: "$(fighter[stats[i]])", style: figure, size: 15}
                  - {when: "fighter.changes[i] != 0", text: "$(signed(fighter.changes[i]))", size: 7, colour: accent, weight: semibold}
      - padding: 2.5 6 3
        border-top: 0.3pt rule
        row:
          - {text: $(fighter.xp) xp, style: label, size: 7, width: 12mm, valign: middle}
          - size: 10.5
            leading: 1
            text:
              - each: point in range(min(max(thresholds), 40))
                icon: $(if point <= fighter.xp then 'dot' else if point in thresholds then 'box' else 'ring')
                colour: $(if point in thresholds then 'accent' else if point > fighter.xp then 'rule')
          - {when: fighter.next_advance, text: advance at $(fighter.next_advance), style: small, size: 7, width: auto, valign: middle}

body:
  - use: masthead
    let:
      what: "'Warband roster'"
      title: unit.name
      about: join([unit_line(unit), if unit.disbanded then 'disbanded'], ' · ')
      figures: "[{label = 'Rating', value = unit.rating}, {label = 'Glimmer', value = unit.glimmer}] + money(unit)"
  - use: pending
  - {each: fighter in unit.fighters, use: fighter}
  - {use: detail, let: {label: "'Stash'", value: listed(unit.stockpile)}}
  - use: detail
    let: {label: "'Gone'", value: "join(text(fighter.name, ' (', fighter.fate, ', ', fighter.battle, ')') for fighter in unit.former)"}
  - use: house-rules
