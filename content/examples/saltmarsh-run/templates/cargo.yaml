# A card that is tucked under a vessel, so its name also runs up the edge that still shows.
kind: template
format: 1
uses: saltmarsh
fill: paper
body:
  - row:
      - column:
          - {markup: "$(name)   :cask: $(hold)", style: name, size: 11, rotate: -90, height: 1fr, valign: bottom}
        width: 40
        fill: $(suit)
        colour: white
        padding: 40 10 14 0
      - column:
          - {text: $(suit), style: label, colour: $(suit)}
          - {text: $(name), style: name, size: 17}
          - column: [{icon: $(art), height: 52, place: centre, colour: $(suit)}]
            width: 92
            height: 92
            radius: 46
            place: centre
            valign: middle
            fill: $(suit) 14%
            stroke: 0.8 $(suit)
            above: 12
            below: 12
          - {markup: $(text), style: rules}
        align: centre
        valign: middle
        padding: 12 14 12 10
    height: 100%
  - {use: price, left: 10, top: 10}
  - use: number
