kind: template
format: 1
uses: saltmarsh
fill: night
colour: brass
align: centre
valign: middle
body:
  - {left: 11, right: 11, top: 11, bottom: 11, stroke: 1 brass, radius: 5}
  - {left: 14, right: 14, top: 14, bottom: 14, stroke: 0.3 brass, radius: 3}
  - {markup: ":tide: :tide: :tide:", size: 11}
  - {icon: lantern, height: 64, place: centre, above: 20, below: 12}
  - {text: $(deck.name), font: Vollkorn, weight: bold, size: 19, leading: 1.1, padding: 0 22, below: 20}
  - {markup: ":tide: :tide: :tide:", size: 11}
