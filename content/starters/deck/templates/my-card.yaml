# A card of your own. Name it in deck.yaml with "template: my-card". Each $(column) is that column's cell.
kind: template
format: 1
min-size: 6                          # text shrinks this far to fit, and no further
body:
  - row:
      - {text: $(name), font: Vollkorn, weight: bold, size: 14, lines: 1}
      - {markup: "$(cost) :coin:", size: 12, width: auto}
    fill: navy                       # a fill that touches the edge runs on into any bleed
    colour: white
    padding: 5mm 5mm 3mm
  - {text: $(type), style: label, padding: 2mm 5mm}
  - {markup: $(text), size: 11, height: 1fr, valign: middle, padding: 0 5mm}
  - when: attack
    markup: "$(attack) :sword:    $(defence) :shield:"
    size: 14
    weight: bold
    align: right
    padding: 2mm 5mm 5mm
