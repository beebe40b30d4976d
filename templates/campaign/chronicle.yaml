# The aftermath of each battle, and the roll of the dead.
kind: template
format: 1
uses: campaign/parts

page:
  margin: 15mm 18mm 18mm
  footer: {use: campaign-footer}

formulas:
  dead(unit): list(fighter for fighter in unit.former where fighter.dead)

body:
  - use: masthead
    let: {what: "'Chronicle'", title: name, about: capital(reached)}
  - {when: not battles, text: No battle has been fought yet., style: prose}

  - each: battle in battles
    group:
      - style: heading
        border-bottom: 0.6pt ink
        padding: 0 0 2 0
        bookmark: $(battle.name)
        level: 2
        row:
          - $(battle.name)
          - {text: "$(join([text('Round ', battle.round), battle.date], ' · '))", style: label, font: Source Sans 3, width: auto, valign: bottom}
      - {when: battle.notes, text: $(battle.notes), style: prose, italic: true, below: 2mm, keep: next}
      - each: side in battle.sides
        let: {row: "units[side.unit].finance[side.row]"}
        gap: 5mm
        below: 2mm
        row:
          - width: 45mm
            column:
              - {text: $(side.name), weight: semibold, size: 9.5}
              - text: >-
                  $(capital(side.outcome)) · $(if row.settled then text(row.balance, ' ', rules.currency,
                  if row.debt > 0 then text(', owing ', row.debt)) else 'not settled yet')
                style: small
          - {text: "$(join(row.events, ' ') otherwise 'Nothing to report.')", style: prose, features: lnum, size: 9.5}

  - when: any(dead(unit) for unit in units)
    group:
      - {text: [{icon: skull}, " The roll of the dead"], style: heading, above: 8mm, bookmark: The roll of the dead, level: 2}
      - style: table
        cell: cell
        columns: [1fr, 1.3fr, 30mm, 1.2fr]
        header: {style: table-head, row: [Name, Unit, Fate, Battle]}
        table:
          - each: unit in units
            group:
              - each: fighter in dead(unit)
                row: [{text: $(fighter.name), weight: semibold}, $(unit.name), $(capital(fighter.fate)), $(fighter.battle)]
