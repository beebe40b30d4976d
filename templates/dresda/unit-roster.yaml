# The Unit Roster: the unit as it stands, and the grid of its battles.
kind: template
format: 1
uses: dresda/marks

page:
  orientation: landscape
  margin: 11mm 11mm 15mm
  footer: {use: unit-footer}

formulas:
  next_column: if unit.disbanded or unit.held_up then [] else [{name = 'Next battle', fighters = unit.fighters}]
  filled: unit.battles + next_column
  # The grid is cut into sheets of equal width, with at least two blank columns at the end of the last.
  wanted: count(filled) + (if unit.disbanded then 0 else 2)
  across: max(8, ceil(wanted / max(ceil(wanted / 11), 1)))
  blanks: across * ceil(wanted / across) - count(filled)
  sheets: chunks(filled + [{name = '', fighters = [], blank = true} for blank in range(blanks)], across)
  places(columns): max([0] + flatten([fighter.place for fighter in column.fighters] for column in columns + next_column))
  marks: "{killed = 'skull', died_of_wounds = 'skull', deserted = 'door', released = 'cross', dismissed = 'cross', retired = 'star'}"

parts:
  # One fighter in one battle.
  entry:
    let:
      fate: fighter.fate otherwise ''
      dead: fate in ['killed', 'died of wounds']
      rested: fighter.rested otherwise false
      wounds: if fate == 'killed' then 0 else fighter.wounds + (fighter.new_wounds otherwise 0)
    fill: $(tint(fighter.status))
    padding: 1 2.5
    gap: 2
    row:
      - {text: $(initial(fighter.status)), width: 5, size: 7, weight: bold, valign: middle}
      - when: rested
        valign: middle
        column: [{icon: arrow, height: 6, place: centre}]
        otherwise:
          valign: middle
          column:
            - when: dead
              text: $(fighter.name)
              lines: 1
              width: auto
              stroke: 0.9pt ink
              radius: 5.5
              padding: 0.4 3.5
              otherwise: {text: $(fighter.name), lines: 1}
      - when: wounds > 0 or fate or (fighter.routed otherwise false)
        width: auto
        valign: middle
        text:
          - {text: "$(wound_mark(wounds)) ", weight: bold, size: 7.5}
          - {when: fighter.routed otherwise false, icon: flag, size: 8}
          - {when: fate in marks, icon: "$(marks[fate])", size: "$(if dead then 10 else 8)"}

  legend:
    above: 2mm
    size: 7.5
    gap: 3.2mm
    row:
      - each: status in ['raw', 'average', 'experienced', 'veteran']
        text: [{text: "$(initial(status)) ", weight: bold}, $(capital(status))]
        fill: $(status)
        stroke: $(if mono then '0.3pt rule')
        padding: 1 4
        width: auto
      - width: auto
        padding: 1 0
        group:
          - text: [{text: "W 2W ", weight: bold}, wounds]
          - {text: [Name], stroke: 0.9pt ink, radius: 5.5, padding: 1 3.5}
          - markup: ":skull: dead"
          - text: [{icon: arrow, size: 5.5, rise: 0.12}, " resting"]
          - markup: ":flag: routed"
          - markup: ":door: deserted"
          - markup: ":cross: released or dismissed"
          - markup: ":star: retired a Hero"

body:
  - use: masthead
    let:
      what: "'Unit Roster'"
      title: unit.name
      about: join([unit_line(unit), if unit.disbanded then 'disbanded'], ' · ')
      figures: >-
        [{label = 'Won–drawn–lost', value = text(unit.wins, '–', unit.draws, '–', unit.losses)},
         {label = 'Next wages', value = unit.wage_bill}] + money(unit)
    below: 3mm
  - use: pending

  - when: unit.fighters
    style: table
    size: 8.5
    cell: {style: cell, padding: 1.6 4}
    columns: [{width: 7mm, align: right, colour: muted}, 46mm, 24mm, 62mm, {width: 15mm, align: centre}, 1fr, {width: 13mm, align: right}]
    header: {style: table-head, row: ["", For the next battle, Status, Progress, Wounds, Equipment, Wage]}
    below: 4mm
    table:
      - each: fighter in unit.fighters
        row:
          - $(fighter.place)
          - text:
              - {text: $(fighter.name), weight: semibold}
              - {when: fighter.place == 1, text: " commander", italic: true, colour: muted, size: 7.5}
          - {text: $(capital(fighter.status)), fill: $(tint(fighter.status))}
          - row:
              - width: 19mm
                text: {each: "battle in range(min(fighter.battles_needed, 12))", icon: "$(if battle <= fighter.progress then 'dot' else 'ring')"}
              - text: $(fighter.progress) of $(fighter.battles_needed)$(if fighter.needs_a_run then ' in a row') to $(capital(fighter.next_status))
                style: small
                valign: middle
          - {text: $(wound_mark(fighter.wounds)), weight: bold}
          - text: [$(listed(fighter.equipment)), {when: fighter.rider, text: " (rider)", italic: true, colour: muted}]
          - $(fighter.wage)

  - each: sheet in sheets
    keep: together
    below: 4mm
    column:
      - style: table
        column-rule: 0.3pt rule
        size: 8
        leading: 1.15
        cell: {valign: middle}
        columns: [{width: 7mm, align: right, colour: muted, padding: 1 4}, {each: column in sheet}]
        header:
          style: table-head
          min-height: 8.5mm
          row:
            - ""
            - each: column in sheet
              padding: 2 3
              column:
                - {text: $(column.name), size: 8, weight: bold, lines: 2}
                - when: column.round otherwise false
                  text: Round $(column.round), $(if column.settled then column.result else 'pending')
                  size: 7
                  weight: regular
                  colour: muted
        table:
          - each: place in range(places(sheet) + (if last(sheet).blank otherwise false then 1 else 0))
            min-height: 5.9mm
            row:
              - $(place)
              - each: column in sheet
                let: {fighter: first(fighter for fighter in column.fighters where fighter.place == place)}
                group:
                  - {when: fighter, use: entry, otherwise: ""}
      - use: legend
