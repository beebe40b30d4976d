# One unit on a poker card.
kind: template
format: 1
uses: leadership/parts

size: 7.5
min-size: 6
leading: 1.15

formulas:
  base: >-
    [{label = 'Str', value = strength}, {label = 'Dex', value = dexterity}]
    + list(entry for entry in [{label = 'Melee', value = melee}, {label = 'Ranged', value = ranged}, {label = 'Arcane', value = arcane}]
           where entry.value > 0)
  derived: >-
    [{label = 'Pool', value = own_pool}, {label = 'Init.', value = if character then '*' else text(initiative, '+d')},
     {label = 'Defence', value = defence}, {label = 'Speed', value = speed}]
  details: >-
    [{label = 'Weapon', value = if weapon != 'none' then text(capital(weapon), ' ', signed(weapon_dice), if quality > 0 then text(' (', signed(quality), ' for quality)'),
                                                              if piercing then ', armour-piercing', if sidearm then text('; ', sidearm))},
     {label = 'Armour', value = capital(join([if armour != 'none' then text(armour, ' ', armour_rating), if shield then 'shield'])) otherwise 'None'},
     {label = 'Magic', value = capital(join([join(elements), if shield_spell > 0 then text('shield spell ', shield_spell)], '; '))},
     {label = 'Skills', value = join([if stealth > 0 then text('Stealth ', stealth), if larceny > 0 then text('Larceny ', larceny)])},
     {label = 'Merits', value = join(merits)},
     {label = 'Ranks', value = if character then text('* ', character.name, ' rolls Initiative', if character.troop == troop then text(' and attacks'))}]
  per_line: if size <= 5 then 5 else if size <= 20 then 10 else 17

parts:
  # Give it `figures`.
  figures:
    row:
      - each: figure in figures
        align: centre
        column:
          - {text: $(figure.label), style: label, size: 6}
          - {text: $(figure.value), style: figure, size: 14}

body:
  - fill: $(troop_colour(troop))
    colour: white
    padding: 8 9 5
    column:
      - {text: $(name), style: serif, size: 13, min-size: 7, weight: bold, height: "$(if count(name) > 40 then 22 else 18)", valign: middle, leading: 1}
      - {text: "$(capital(troop))$(if mixed then ', mixed') · led by $(leader)", size: 7, lines: 2, leading: 1.05}
  - height: 1fr
    padding: 5 9 8
    column:
      - {use: figures, let: {figures: base}, below: 3}
      - {use: figures, let: {figures: derived}, fill: wash, padding: 3 0 2, border-top: 0.5pt ink, border-bottom: 0.5pt ink, below: 4}
      - height: 1fr
        size: 8.5
        column:
          - each: detail in details where detail.value
            below: 1.5
            row: [{text: $(detail.label), width: 35, weight: bold}, $(detail.value)]
      - border-top: 0.3pt rule
        padding: 3 0
        row:
          - {text: Morale, width: 31, weight: bold, valign: middle}
          - {text: $(signed(morale)), width: 20, style: figure, size: 13, valign: middle}
          - {text: "$(capital(why(morale_reasons)) otherwise 'Nothing raises or lowers it')", size: 6.5, valign: middle}
      - {text: "Size and health: $(size)", style: label, size: 6, below: 2}
      - each: line in chunks(range(size), per_line)
        gap: 2
        below: 2
        row:
          - each: man in line
            width: $((width - 16) / per_line - 2)
            height: $(min(22, (width - 16) / per_line - 2))
            stroke: 0.8pt ink
            radius: 1.5
      - {text: $(force), size: 6, colour: muted, align: right, leading: 1}
