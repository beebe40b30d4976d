# The clock face that a prowling creature's D12 is read on, and two rulers.
kind: template
format: 1
uses: [frontear/parts, scenario/map]

formulas:
  span: length(settings.ruler_length)
  across: max(span + 24, length('170mm'))
  r: length('38mm')
  hole: length(settings.base_size) / 2

page:
  canvas: [$(across), 160mm]
  margin: 7mm 7mm 17mm
  footer: {use: true-size}

body:
  - each: i in range(2)
    height: 24mm
    below: 5mm
    width: $(span + 24)
    place: centre
    column:
      - {left: 12, top: 0, width: $(span), height: 24mm, stroke: 0.8pt black}
      - {use: scale, left: 12, top: 0, let: {unit: units}}
      - each: cm in [settings.stalk_short, settings.stalk_long] where cm * length('1cm') < span - 30
        group:
          - {path: "M$(12 + cm * length('1cm')) 22V$(length('24mm'))", left: 0, top: 0, stroke: 1.8pt accent}
          - {text: $(cm) cm, left: "$(16 + cm * length('1cm'))", bottom: 3, weight: bold, colour: accent}
      - {text: Movement, left: 18, bottom: 3, style: label}
  - gap: 8mm
    place: centre
    above: 8mm
    row:
      - each: i in range(2)
        width: $(2 * r)
        height: $(2 * r)
        column:
          - {path: "$(circle(r, r, r)) $(circle(r, r, hole))", left: 0, top: 0, fill: wash, stroke: 0.8pt black}
          - each: hour in range(12)
            group:
              - path: M$(towards(r, r, hole + 3, 30 * hour)) L$(towards(r, r, r - 34, 30 * hour))
                left: 0
                top: 0
                stroke: $(if hour == 12 then '1.8pt accent' else '0.5pt muted')
              - path: M$(towards(r, r, r - 1, 30 * hour)) L$(towards(r, r, r - 10, 30 * hour - 2.4)) L$(towards(r, r, r - 10, 30 * hour + 2.4))Z
                left: 0
                top: 0
                colour: $(if hour == 12 then 'accent')
              - text: $(hour)
                left: $(r + (r - 22) * sin(30 * hour))
                top: $(r - (r - 22) * cos(30 * hour))
                anchor: centre
                style: figure
                size: 15
                colour: $(if hour == 12 then 'accent')
  - text: Cut out a dial and its middle. Drop it over the creature with 12 the way that it faces, and roll a D12.
    style: small
    size: 8.5
    align: centre
    above: 4mm
