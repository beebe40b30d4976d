# A warrior at the individual scale, from the same figures as his card.
kind: template
format: 1
uses: battlelust/parts

page:
  margin: 13mm 15mm 16mm
  footer: {use: footer, let: {whose: "text(warrior.name, ', of ', name)"}}

body:
  - use: masthead
    let:
      what: "'HârnMaster character sheet'"
      title: warrior.name
      about: join([capital(warrior.troop), text(if warrior.leader then 'leader of ' else 'in ', warrior.manus), text('card ', warrior.number)], ' · ')
      figures: figures_of(warrior)
  - {when: warrior.about, text: $(warrior.about), style: prose, italic: true}

  - {text: Attributes, style: heading, above: 3mm}
  - each: line in chunks(warrior.abilities, 6)
    row:
      - each: ability in line
        height: 11mm
        stroke: 0.5pt ink
        padding: 2 4
        column:
          - {text: $(ability.name), style: label, size: 7}
          - {text: $(ability.value), style: figure, size: 14, align: right}

  - gap: 7mm
    above: 4mm
    row:
      - width: 3fr
        column:
          - {text: Combat skills, style: heading, above: 0}
          - style: table
            cell: {style: cell, align: right}
            columns: [{width: 1fr, align: left}, 14mm, 14mm, 14mm, 20mm]
            header: {style: table-head, row: ["", Skill, Impact, Aspect, With wounds]}
            table:
              - each: arm in warrior.arms + [{weapon = 'dodge', skill = warrior.dodge, impact = '', aspect = ''}]
                row:
                  - $(capital(arm.weapon))
                  - {text: $(arm.skill), weight: bold}
                  - $(arm.impact)
                  - $(arm.aspect)
                  - $(if warrior.penalty > 0 then max(0, arm.skill - warrior.penalty))
              - {each: line in range(4 - count(warrior.arms)), min-height: 5.7mm, row: [""]}
      - width: 2fr
        column:
          - {text: Armour and possessions, style: heading, above: 0}
          - {text: "$(join([armour_line(warrior)] + warrior.possessions))", border-top: 0.9pt ink, padding: 3 0, border-bottom: 0.3pt rule}
          - {each: line in range(4), height: 5.7mm, border-bottom: 0.3pt rule}

  - {text: Injury record, style: heading, above: 4mm}
  - when: warrior.wounds
    text: "From his card, still to be given a location: $(listed(warrior.wounds))."
    weight: semibold
    below: 1.5mm
  - style: table
    column-rule: 0.3pt rule
    cell: {style: cell, align: centre, padding: 2 3}
    columns: [15mm, {width: 24mm, align: left}, 12mm, 12mm, 12mm, {width: 1fr, align: left}, 15mm, 15mm]
    header: {style: table-head, row: [D100, Location, Blunt, Edge, Point, Wounds, Bleeding, Penalty]}
    table:
      - each: location in warrior.locations
        min-height: 6.6mm
        row:
          - $(replace(location.roll, '-', '–'))
          - {text: $(capital(location.name)), weight: semibold}
          - {each: guard in location.armour, text: "$(if guard > 0 then guard else '–')"}
          - $(capital(join((join([injury.level, injury.note]) for injury in location.injuries), '; ')))
          - text: [{icon: box, size: 11}]
          - ""
      - min-height: 6.6mm
        border-top: 0.6pt ink
        row:
          - {each: column in range(5), text: ""}
          - {text: Taken from every skill roll, align: right, weight: semibold}
          - ""
          - {text: $(if warrior.penalty > 0 then warrior.penalty), weight: bold}
  - {text: "Locations, armour and penalties are house figures, unless the company's house rules replace them.", style: small, size: 7, above: 1.5mm}
