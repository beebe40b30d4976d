# The table top, to scale.
kind: theme
format: 1

colours:
  arc: ["#7c22191c", "#0000000f"]

formulas:
  through(points, k): join([text(point.x * k, ' ', point.y * k) for point in points], ' L')
  circle(x, y, r): text('M', x - r, ' ', y, 'a', r, ' ', r, ' 0 1 0 ', 2 * r, ' 0a', r, ' ', r, ' 0 1 0 ', -2 * r, ' 0Z')
  towards(x, y, r, bearing): text(x + r * sin(bearing), ' ', y - r * cos(bearing))
  wedge(x, y, r, bearing, angle): >-
    text('M', x, ' ', y, 'L', towards(x, y, r, bearing - angle / 2), 'A', r, ' ', r, ' 0 0 1 ', towards(x, y, r, bearing),
    'A', r, ' ', r, ' 0 0 1 ', towards(x, y, r, bearing + angle / 2), 'Z')
  middle(points): "{x = sum(point.x for point in points) / count(points), y = sum(point.y for point in points) / count(points)}"
  spot_colour(piece): >-
    ['green', 'brown', 'purple', 'orange', 'teal', 'grey'][
    (position([other.name for other in map.terrain where other.form == 'spots'], piece.name) - 1) mod 6 + 1]
  colour_of(piece): piece.colour otherwise if piece.form == 'line' then 'blue' else if piece.form == 'spots' then spot_colour(piece) else 'green'
  label_of(piece): text(piece.name, if piece.secret then ' (secret)')
  grid_step: first(step for step in [1, 2, 6, 10, 20, 50, 100, 200] where max(map.width, map.depth) / step <= 18 and (step != 6 or map.unit == 'in'))

parts:
  # Give it `k`, the points on paper for each of the map's units, and `placed`, the creatures to show.
  map:
    keep: together
    style: data
    column:
      - width: $(map.width * k + 14)
        height: $(map.depth * k + 11)
        place: centre
        size: 7
        column:
          - {each: "x in range(0, map.width - grid_step / 2, grid_step)", text: $(x), left: $(14 + x * k), top: 0, anchor: top, colour: muted}
          - {each: "y in range(grid_step, map.depth - grid_step / 2, grid_step)", text: $(y), right: $(map.width * k + 2), top: $(6.5 + y * k), colour: muted}
          - {use: ground, left: 14, top: 11, width: $(map.width * k), height: $(map.depth * k), clip: yes, stroke: 0.8pt ink}
      - style: small
        align: centre
        above: 1.2mm
        text:
          - each: piece in map.terrain where piece.form == 'spots'
            text: [{icon: dot, colour: "$(colour_of(piece)) 55%"}, "\u00A0$(label_of(piece)) \u2003"]
          - "North is at the top. The table is $(map.width)\u00A0×\u00A0$(map.depth)\u00A0$(map.unit)."

  ground:
    column:
      - each: piece in map.terrain where piece.form == 'area'
        path: M$(through(piece.points, k))Z
        left: 0
        top: 0
        fill: $(colour_of(piece)) 16%
        stroke: 0.5pt $(colour_of(piece)) 70%
      - each: piece in map.terrain where piece.form == 'line'
        path: M$(through(piece.points, k))
        left: 0
        top: 0
        stroke: $(2 * piece.points[1].radius * k) $(colour_of(piece)) 32%
      - left: 0
        top: 0
        stroke: "0.25pt #00000030"
        path: >-
          $(join([text('M', x * k, ' 0V', map.depth * k) for x in range(0, map.width, grid_step)], ' '))
          $(join([text('M0 ', y * k, 'H', map.width * k) for y in range(0, map.depth, grid_step)], ' '))
      - each: one in placed where one.bearing != nothing and set_up.arc
        let: {reach: "if set_up.sight then set_up.sight / unit_length(map.unit) * k else 30"}
        path: $(wedge(one.x * k, one.y * k, reach, one.bearing, set_up.arc))
        left: 0
        top: 0
        fill: arc
        stroke: 0.4pt accent 70%
      - each: piece in map.terrain where piece.form == 'spots'
        group:
          - each: i in range(count(piece.points))
            let: {spot: "piece.points[i]"}
            group:
              - {path: "$(circle(spot.x * k, spot.y * k, spot.radius * k))", left: 0, top: 0, fill: "$(colour_of(piece)) 55%", stroke: 0.5pt $(colour_of(piece))}
              - {when: piece.numbered, text: $(i), left: $(spot.x * k), top: $(spot.y * k), anchor: centre, weight: semibold}
      - each: piece in map.terrain where piece.form != 'spots' or piece.label
        let: {at: "piece.label otherwise if piece.form == 'line' then piece.points[ceil(count(piece.points) / 2)] else middle(piece.points)"}
        text: $(label_of(piece))
        left: $(at.x * k)
        top: $(at.y * k)
        anchor: centre
        style: serif
        italic: yes
        size: 9
      - each: one in placed
        group:
          - when: one.bearing != nothing
            path: >-
              M$(towards(one.x * k, one.y * k, 11.5, one.bearing)) L$(towards(one.x * k, one.y * k, 6, one.bearing + 50))
              L$(towards(one.x * k, one.y * k, 6, one.bearing - 50))Z
            left: 0
            top: 0
            colour: accent
          - {path: "$(circle(one.x * k, one.y * k, 6))", left: 0, top: 0, fill: white, stroke: 1.1pt accent}
          - {text: $(one.number), left: $(one.x * k), top: $(one.y * k), anchor: centre, weight: bold, colour: accent}
