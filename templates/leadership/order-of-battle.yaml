# The chain of command, with each leader's units, and the state of supplies.
kind: template
format: 1
uses: leadership/parts

page:
  margin: 15mm 15mm 17mm
  footer: {use: force-footer}

parts:
  # Give it `leader`. The lines are borders, so that they stretch with his list of units.
  branch:
    keep: together
    row:
      - each: step in range(leader.depth)
        let: {goes_on: "leader.branches[step]"}
        group:
          - width: 4mm
          - border-left: $(if goes_on then '0.9pt ink')
            width: 5mm
            column:
              - {when: step == leader.depth, height: 7mm, border-left: 0.9pt ink, border-bottom: 0.9pt ink}
      - column:
          - height: 3mm
          - use: command

  command:
    stroke: 0.9pt ink
    padding: 0.9
    column:
      - fill: wash
        padding: 3.5 6
        gap: 3mm
        border-bottom: 0.5pt ink
        row:
          - text:
              - {text: $(leader.name), style: serif, size: 12, weight: bold}
              - {text: "   $(title_of(leader))", style: label}
            valign: middle
          - width: auto
            valign: middle
            size: 8.5
            text:
              - text: $(leader.in_person) of $(leader.limit) in person$(if leader.over_limit then ', over the limit')
                weight: $(if leader.over_limit then 'bold')
                colour: $(if leader.over_limit then 'accent')
              - {when: leader.has_officers, text: " · $(leader.in_all) in all"}
          - {use: dots, let: {dots: leader.dots}, size: 11, valign: middle, colour: accent}
      - when: leader.units
        row-rule: 0.3pt rule
        cell: {style: cell, padding: 1.8 6, align: right}
        columns: [{width: 1fr, align: left}, {width: 19mm, align: left}, 11mm, 11mm, 12mm, 15mm, 13mm, 15mm]
        header: {size: 7, colour: muted, row: [Unit, Troop, Size, Pool, Init., Defence, Speed, Morale]}
        table:
          - each: place in leader.units
            let: {unit: "units[place]"}
            row:
              - text:
                  - {text: $(unit.name), weight: semibold}
                  - {when: unit.character, text: "  with $(unit.character.name)", style: small}
              - $(capital(unit.troop))$(if unit.mixed then '*')
              - $(unit.size)
              - $(unit.own_pool)
              - $(unit.initiative)
              - $(unit.defence)
              - $(unit.speed)
              - $(signed(unit.morale))
        otherwise: {text: Leads no unit in person., style: small, padding: 3 6}

body:
  - use: masthead
    let:
      what: "'Order of battle'"
      title: name
      about: text('Under ', commander, if enemy then text(', against ', enemy.name))
      figures: "[{label = 'Units', value = count(units)}, {label = 'Men', value = text(men, ' of ', leaders[1].army_limit)}]"
  - {text: Chain of command, style: heading, above: 0, below: 0}
  - {each: place in chain, let: {leader: "leaders[place]"}, use: branch}
  - style: small
    above: 1.5mm
    text: >-
      Pool is a unit's own dice with its morale, before the match-up, numbers and the enemy's Defence and armour.
      Add a die to Initiative.$(if any(unit.mixed for unit in units) then ' * Mixed troop types.')$(if leaders[1].dots == 1 then ' Those led on one dot cannot act alone.')

  - {text: Supplies, style: heading}
  - style: table
    keep: together
    cell: {style: cell}
    columns: [{width: 18mm, weight: semibold}, 1fr, 28mm, {width: 15mm, align: right}]
    header: {style: table-head, row: ["", Kinds, State, Morale]}
    table:
      - each: supply in [{name = 'food', kinds = food}, {name = 'drink', kinds = drink}]
        let: {effects: list(entry for entry in supplies where supply.name in entry.reason)}
        row:
          - $(capital(supply.name))
          - $(capital(join(unique(supply.kinds))) otherwise 'None recorded')
          - text: $(if supply.name in short_of then 'Short' else if effects then 'Varied' else 'Enough')
            weight: $(if supply.name in short_of then 'bold')
          - $(signed(sum(entry.dice for entry in effects)))
  - style: small
    above: 1.5mm
    text: >-
      $(quartermaster otherwise commander) keeps the troops fed.$(if victory then ' They have had an exceptional victory this session.')$(if defeat then ' They have been defeated this session.')
