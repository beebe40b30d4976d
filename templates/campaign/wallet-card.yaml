# A fighter of any campaign as he stands now, for a business-card pocket. It needs only what every pack has, and shows
# his `summary` and `wounds` if the pack gives him those.
kind: template
format: 1
uses: campaign/parts

size: 10
min-size: 6
leading: 1.15

formulas:
  wounds_now: fighter.wounds otherwise 0

body:
  - fill: accent
    colour: white
    border-bottom: $(if mono then '0.6pt ink')
    height: 32
    padding: 5 8 2
    gap: 6
    row:
      - {text: $(fighter.place), style: figure, size: 18, width: auto, valign: middle}
      - text: [$(fighter.name), {when: fighter.place == 1, text: [" ", {icon: star}]}]
        style: serif
        size: 13
        weight: bold
        valign: middle
        leading: 1
  - height: 1fr
    padding: 5 8 7
    column:
      - height: 1fr
        column:
          - {when: fighter.summary otherwise '', text: $(fighter.summary), weight: semibold, below: 2}
          - $(capital(listed(fighter.equipment)) otherwise 'No equipment')
      - {text: Wounds, size: 6, weight: semibold, below: 1}
      - row:
          - each: box in range(10)
            height: 20
            stroke: 0.8pt ink
            valign: middle
            align: centre
            text: [{when: box <= wounds_now, icon: cross, size: 11, colour: accent}]
      - {text: "$(unit.name), $(as_of(unit))", size: 6, colour: muted, above: 2, leading: 1}
