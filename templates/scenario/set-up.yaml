# The game master's sheet: the map, the creatures, and the dice that gave them.
kind: template
format: 1
uses: [scenario/parts, scenario/map]
page: {footer: {use: handout-footer}}

formulas:
  # The map is at a whole scale, such as 1:7.
  reduction: max(ceil(unit_length(map.unit) / min((width - 16) / map.width, height * 0.55 / map.depth)), 1)
  any_face: any(one.facing for one in set_up.creatures)
  told(roll): >-
    text(if roll.result == nothing then text(roll.title, ': '), roll.dice, ' = ', roll.roll,
    if roll.result != nothing then text(' ', roll.result), if (roll.amount otherwise 1) != 1 then text(' ×', roll.amount))

body:
  - use: masthead
    let:
      title: name
      what: "'Set-up, for the game master'"
      about: text('Seed ', set_up.seed, '. ', sentence([text(entry.item, ' ×', entry.count) for entry in tally([one.name for one in set_up.creatures])]))
      figures: >-
        [{label = 'Players', value = set_up.players}, {label = 'Creatures', value = count(set_up.creatures)}]
        + if map then [{label = 'Scale', value = text('1:', reduction)}] else []
  - when: map
    group: {use: map, let: {k: unit_length(map.unit) / reduction, placed: set_up.creatures}}
  - each: lot in chunks(set_up.creatures, 30)
    gap: 6mm
    below: 3mm
    row:
      - each: half in chunks(lot, ceil(count(lot) / 2))
        column:
          style: table
          size: 8.5
          cell: {style: cell, padding: 1.5 3}
          columns:
            - {width: 8mm, weight: bold, colour: accent, align: right}
            - 1fr
            - {when: map, each: i in range(2), width: 11mm, align: right}
            - {when: any_face, width: 18mm, padding: 1.5 3 1.5 9}
            - {width: 11mm, align: right}
          header: {style: table-head, row: [No., Creature, {when: map, group: [East, South]}, {when: any_face, text: Faces}, Player]}
          table:
            - each: one in half
              row: [$(one.number), $(one.name), {when: map, group: [$(one.x), $(one.y)]}, {when: any_face, text: $(capital(text(one.facing)))}, $(if one.player then one.player)]
  - when: set_up.rolls
    group:
      - {text: The dice, style: subheading}
      - each: player in unique([roll.player for roll in set_up.rolls])
        size: 8
        below: 0.8mm
        text:
          - {text: "$(if player then text('Player ', player) else 'Once'). ", weight: bold}
          - $(join([told(roll) for roll in set_up.rolls where roll.player == player], '; ')).
