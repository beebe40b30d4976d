# Every unit's dice pool against every enemy, and theirs in return.
kind: template
format: 1
uses: leadership/parts

page:
  margin: 15mm 15mm 17mm
  footer: {use: force-footer}

parts:
  # Give it `side`, `other` and `pools`. A wide grid is cut into several.
  grid:
    group:
      - {text: $(side.name) attacking, style: heading}
      - each: places in chunks(range(count(other.units)), ceil(count(other.units) / ceil(count(other.units) / 7)))
        style: table
        below: 3mm
        column-rule: 0.3pt rule
        cell: {style: cell, padding: 3, align: centre}
        columns: [{width: 44mm, align: left}, {each: place in places, width: 1fr}]
        header:
          style: table-head
          row:
            - ""
            - each: place in places
              let: {target: "other.units[place]"}
              valign: top
              column:
                - $(target.name)
                - {text: "$(target.size) $(target.troop)", size: 7, weight: regular, colour: muted}
        table:
          - each: unit in side.units
            row:
              - column:
                  - {text: $(unit.name), weight: semibold}
                  - {text: "$(unit.size) $(unit.troop), $(unit.attack)", style: small, size: 7}
              - each: place in places
                let: {attack: "pools[unit.place][place]"}
                fill: $(if attack.match_up then 'wash')
                text:
                  - {text: $(attack.pool), style: figure, size: 14}
                  - {when: attack.match_up, icon: star, size: 7, colour: accent, rise: 0.5}
                  - {when: attack.must_stand, text: [" ", {icon: flag}], size: 9, colour: accent}

body:
  - use: masthead
    let: {what: "'Dice pools'", title: name, about: "text('Against ', enemy.name)"}
  - style: small
    size: 8
    markup: >-
      Find the attacker's row and the target's column. Each D$(rules.settings.die_faces.value) that shows
      $(rules.settings.success_on.value) or more fells one. Both units are at their listed Size, and the target is neither
      dodging nor under a shield spell. :star: The match-up favours the attacker. :flag: The attacker is so outnumbered that
      it must test to stand.
  - {use: grid, let: {side: "{name = name, units = units}", other: enemy, pools: attacks}}
  - {use: grid, let: {side: enemy, other: "{units = units}", pools: attacks_suffered}}
