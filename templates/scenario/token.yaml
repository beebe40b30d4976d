kind: template
format: 1
padding: 1.2mm
min-size: 6
formulas:
  hue: card.colour otherwise 'accent'
body:
  - height: 1fr
    radius: 11.3mm
    fill: $(hue) 14%
    stroke: 1.6pt $(hue)
    padding: 2mm 2.2mm
    align: centre
    valign: middle
    column:
      - {when: card.picture, image: $(card.picture), height: 8mm}
      - {when: card.icon, icon: $(card.icon), height: 6mm, place: centre, colour: $(hue), below: 1}
      - {when: card.numbered, text: $(card.number), style: figure, size: "$(if card.icon or card.picture then 10 else 19)", leading: 1}
      - {text: $(card.name), size: 8, weight: semibold, leading: 1}
