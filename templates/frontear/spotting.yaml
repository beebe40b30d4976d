# A creature's front arc at true size. Its point is the middle of the creature's base.
kind: template
format: 1
uses: [frontear/parts]

formulas:
  reach: length(settings.spotting_radius)
  notch: length(settings.base_size) / 2
  half: settings.spotting_angle / 2
  edge: length('2mm')
  panel: length('62mm')
  # A small or narrow arc has no room for the chances, which then go under it.
  roomy: reach >= length('160mm') and half >= 40
  across: 2 * edge + max(2 * reach * sin(min(half, 90)), if roomy then 0 else 2 * panel + 24)
  down: 2 * edge + reach + max(-reach * cos(half), 0)
  x_at(r, bearing): across / 2 + r * sin(bearing)
  y_at(r, bearing): edge + reach - r * cos(bearing)
  at(r, bearing): text(x_at(r, bearing), ' ', y_at(r, bearing))
  # From wherever the pen is, round to a bearing.
  round_to(r, bearing, clockwise): text(' A', r, ' ', r, ' 0 0 ', clockwise, ' ', at(r, bearing))
  sweep(r, way): join([round_to(r, way * half * i / 2, if way > 0 then 1 else 0) for i in [-1, 0, 1, 2]], '')
  ring(r): text('M', at(r, -half), sweep(r, 1))
  stalks: "[cm * length('1cm') for cm in [settings.stalk_short, settings.stalk_long] where cm * length('1cm') <= reach + 0.01]"
  rings: >-
    [n for n in range(floor(reach / unit_length(units) - 0.01))
    where n * unit_length(units) > notch + 8 and (units == 'in' or n mod 2 == 0)
    and all(abs(n * unit_length(units) - r) > 1 for r in stalks)]
  inset(r): half - min(800 / r, half)

page:
  canvas: [$(across), "$(down + if roomy then 0 else length('50mm'))"]
  margin: 7mm 7mm 17mm
  footer: {use: true-size}

body:
  - when: stalks
    path: $(ring(last(stalks))) L$(at(max(first(stalks), notch), half))$(sweep(max(first(stalks), notch), -1))Z
    left: 0
    top: 0
    fill: wash
  - {each: n in rings, path: $(ring(n * unit_length(units))), left: 0, top: 0, stroke: 0.4pt rule}
  - {each: r in stalks where r > notch, path: $(ring(r)), left: 0, top: 0, stroke: 1.8pt accent}
  - {path: "M$(at(notch, 0)) L$(at(reach - 12, 0))", left: 0, top: 0, stroke: 0.9pt ink}
  - {path: "M$(at(reach - 2, 0)) l5 14h-10Z", left: 0, top: 0}
  - when: half * reach > 3000
    group:
      - {text: Facing, left: $(across / 2 + 9), top: $(edge + 8), style: label, colour: ink}
      - {text: "$(settings.spotting_angle)° · $(round(reach / unit_length(units), 1)) $(units)", right: $(across / 2 + 9), top: $(edge + 8), style: label, case: as-typed, colour: ink}
  - each: side in [-1, 1]
    group:
      - each: n in rings
        let: {r: n * unit_length(units) - 6}
        text: $(n)
        left: $(x_at(r, side * inset(r)))
        top: $(y_at(r, side * inset(r)))
        anchor: centre
        rotate: $(side * inset(r))
        size: 8
        colour: muted
      - each: stalk in stalks where stalk > notch + 20
        let: {r: stalk - 9, bearing: "side * (half - min(1300 / r, half))"}
        text: $(round(stalk / length('1cm'), 1)) cm
        left: $(x_at(r, bearing))
        top: $(y_at(r, bearing))
        anchor: centre
        rotate: $(bearing)
        size: 11
        weight: bold
        colour: accent
      - let: {table: "if side < 0 then rules.tables.spotting_chances else rules.tables.stalking_chances"}
        left: $(across / 2 + if side < 0 then -panel - 9 else 9)
        top: $(if roomy then y_at(length('140mm'), 0) else down + 4)
        width: $(panel)
        min-height: 40mm
        padding: 5 6
        radius: 3
        fill: white
        stroke: 0.5pt rule
        column: {use: data-table, size: "$(if side < 0 then 12.5 else 9)", leading: 1.15}
  # The cut line.
  - {path: "$(ring(reach)) L$(at(notch, half))$(sweep(notch, -1))Z", left: 0, top: 0, stroke: 0.8pt black}
  - when: roomy and half <= 50
    left: 0
    bottom: 4mm
    width: $(across / 2 - 110)
    column:
      - {text: $(rules.name), style: label, colour: accent}
      - {text: Spotting template, style: title, size: 18, below: 1mm}
      - text: >-
          Cut along the black line. Fit the notch to the creature’s base, with the arrow the way that it faces.
          The rings measure from the middle of the base.
        width: 85%
        style: small
        size: 8.5
