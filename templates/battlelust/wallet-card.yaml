# One warrior, or a blank, for a business-card pocket or a slide pocket.
kind: template
format: 1
uses: battlelust/parts

size: 9
min-size: 6
leading: 1.1

formulas:
  wide: width > 1.4 * height
  tint: warrior.colour otherwise 'grey'
  levels: warrior.wound_boxes otherwise list(level + {taken = 0} for level in warriors[1].wound_boxes)
  kit: join([armour_line(warrior)] + warrior.possessions)

parts:
  band:
    fill: $(if warrior then tint else 'wash')
    colour: $(if warrior then ink_on(tint) else 'muted')
    border-bottom: $(if mono or not warrior then '0.6pt ink')
    min-height: 31
    padding: 5 7 2
    gap: 5
    row:
      - {text: "$(warrior.number otherwise '')", style: figure, size: "$(if wide then 18 else 14)", width: auto, valign: middle}
      - column:
          - text: ["$(warrior.name otherwise '')", {when: warrior.leader otherwise false, text: [" ", {icon: star}]}]
            style: serif
            size: $(if wide then 12.5 else 10)
            weight: bold
            height: $(if count(warrior.name otherwise '') > 32 then 20 else 15.5)
            valign: middle
            leading: 1
          - text: $(if warrior then text(capital(warrior.troop), ' · ', warrior.manus) else 'Name, troop class and manus')
            size: $(if wide then 7 else 6.5)
            lines: $(if count(warrior.manus otherwise '') > 14 and not wide then 2 else 1)

  figures:
    row:
      - each: figure in figures_of(warrior)
        align: centre
        column:
          - {text: $(figure.short), style: label, size: 6, tracking: 0}
          - {text: $(figure.value), style: figure, size: "$(if wide then 16 else 13)", min-height: 14}

  arms:
    when: warrior
    column:
      - row: ["", {text: Skill, width: 22, align: right}, {text: Impact, width: 25, align: right}]
        when: wide
        style: label
        size: 6
        tracking: 0
      - each: arm in warrior.arms
        row:
          - $(capital(arm.weapon))
          - {text: "$(arm.skill)$(if not wide then '%')", width: 22, align: right, weight: bold}
          - {text: "$(arm.impact)$(letters(arm.aspect, 1))", width: 25, align: right}
    otherwise:
      column: [{each: line in range(3), height: "$(if wide then 14 else 11)", border-bottom: 0.3pt rule}]

  # A wide card has a box for each wound, and a square one a box to tally each level in.
  wounds:
    gap: $(if wide then 5 else 2)
    row:
      - each: level in levels
        let: {boxes: if wide then level.boxes else 1}
        width: $(boxes)fr
        column:
          - {text: $(capital(level.level)), size: 6, weight: semibold, below: 1}
          - row:
              - each: box in range(boxes)
                let: {marks: if box == boxes then level.taken - box + 1 else if box <= level.taken then 1 else 0}
                height: $(if wide then 24 else 22)
                stroke: 0.8pt ink
                valign: middle
                align: centre
                text: [{when: marks > 0, icon: cross, size: 11, colour: accent}, {when: marks > 1, text: $(marks), weight: bold}]

body:
  - use: band
  - height: 1fr
    padding: $(if wide then '4 7 5' else '2 6 6')
    column:
      - when: wide
        height: 1fr
        gap: 8
        row:
          - column:
              - use: figures
              - {when: warrior, text: $(kit), above: 3, size: 8.5}
          - {use: arms, width: 108}
        otherwise:
          height: 1fr
          size: 8
          leading: 1.05
          column: [{use: figures}, {use: arms}, {when: warrior, text: $(kit), size: 7.5}]
      - use: wounds
      - {when: wide, text: $(company), size: 6, colour: muted, align: right, above: 1.5, leading: 1}
