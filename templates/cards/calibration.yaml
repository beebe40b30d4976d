# Two sides of one sheet. Held to the light, they show how far a printer shifts the back from the front.
kind: template
format: 1
formulas:
  mm(count): round(count * 72 / 25.4, 3)
  tick(at): if at mod 5 == 0 then 9 else 5
  # The scales count from the middle of the page, and reach a centimetre either side of the present offset.
  marks(offset): range(ceil(offset) - 10, floor(offset) + 10)
page: {margin: 15mm}
sections:
  - body:
      - {text: "$(name): calibration, front", style: label, colour: accent}
      - {text: "Where do the backs land?", style: title}
      - style: prose
        gap: 1.5mm
        column:
          - 1. Print this sheet on both sides at actual size, flipping on the $(flip) edge.
          - 2. Hold it up to a light with the other side towards you.
          - 3. Read where the lines of this cross pass through the two scales.
      - {path: M-120 0H120M0-120V120, stroke: 0.8 black, left: 50%, top: 50%}
      - {path: M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0, stroke: 0.4 black, left: 50%, top: 50%}
  - body:
      - {text: "$(name): calibration, back", style: label, colour: accent}
      - {text: Read the offset here, style: title}
      - style: prose
        gap: 1.5mm
        column:
          - "Write the two readings in the deck, across and then down, as in back-offset: [1.5mm, -2mm]."
          - The deck now has [$(round(across, 2))mm, $(round(down, 2))mm], which is right if the cross passes through the small ring.
      - left: 50%
        top: 50%
        width: 0
        height: 0
        size: 7
        column:
          - {path: M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0, stroke: 0.6 black, left: $(mm(across)), top: $(mm(down))}
          - {text: "across, mm", style: label, width: 80, align: centre, left: $(mm(across)), top: -104, anchor: centre}
          - {text: "down, mm", style: label, width: 80, left: -152, top: $(mm(down)), anchor: left}
          - each: at in marks(across)
            group:
              - {path: M$(mm(at)) -70v$(-tick(at)), stroke: 0.3 black, left: 0, top: 0}
              - {when: at mod 5 == 0, text: $(signed(at)), width: 20, align: centre, left: $(mm(at)), top: -86, anchor: centre}
          - each: at in marks(down)
            group:
              - {path: M-70 $(mm(at))h$(-tick(at)), stroke: 0.3 black, left: 0, top: 0}
              - {when: at mod 5 == 0, text: $(signed(at)), width: 20, align: right, left: -102, top: $(mm(at)), anchor: left}
