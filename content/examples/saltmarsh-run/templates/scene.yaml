# A card with a picture, which runs off three edges and on into the bleed.
kind: template
format: 1
uses: saltmarsh
fill: paper
body:
  - {image: art/$(art).svg, fit: cover, height: 116}
  - row:
      - {text: $(name), style: name, valign: middle}
      - {text: $(suit), style: label, size: 6, colour: brass, width: auto, valign: middle}
    fill: $(suit)
    colour: white
    height: 26
    padding: 0 12
    gap: 4
  - column:
      - {markup: $(text), style: rules}
      - {text: $(flavour), font: Vollkorn, italic: yes, size: 8, min-size: 6, colour: muted, above: 4}
    height: 1fr
    valign: middle
    padding: 4 13
  - row:
      - {when: speed, markup: ":tide: **$(speed)**", width: auto}
      - {when: hold, markup: ":cask: **$(hold)**", width: auto}
    size: 12
    colour: $(suit)
    gap: 10
    padding: 0 13 10
  - {use: price, left: 10, top: 10}
  - use: number
