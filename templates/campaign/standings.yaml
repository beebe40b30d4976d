# The standings, and a chart of each unit's treasury from round to round.
kind: template
format: 1
uses: campaign/parts

page:
  margin: 15mm 15mm 17mm
  footer: {use: campaign-footer}

formulas:
  # Lines differ in dash as well as in colour, and each is named at its end.
  pen(i): "['1.6pt red', '1.6pt blue dashed', '2pt green dotted', '0.9pt purple', '0.9pt orange dashed', '1.3pt teal dotted'][(i - 1) mod 6 + 1]"
  first_round(unit): max(0, (first(row.round for row in unit.finance where row.round) otherwise round + 1) - 1)
  # A unit that has missed the last rounds still has its money.
  points(unit): >-
    list({round = row.round otherwise first_round(unit), sum = row.balance} for row in unit.finance where row.settled)
    + if unit.disbanded or unit.held_up or first_round(unit) > round then [] else [{round = round, sum = unit.treasury}]
  # 1, 2 or 5 times a power of ten, so that at most eight steps reach the top.
  step_for(top): first(step for step in flatten([ten, 2 * ten, 5 * ten] for ten in [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000]) where 8 * step >= top) otherwise top

parts:
  chart:
    let:
      lines: list({name = unit.name, pen = pen(position(list(other.name for other in units), unit.name)), points = points(unit)} for unit in units where points(unit))
      sums: "[0] + flatten([point.sum for point in line.points] for line in lines)"
      step: step_for(max(sums) - min(sums))
      low: step * floor(min(sums) / step)
      high: max(step * ceil(max(sums) / step), low + step)
      last_round: max(ceil(round), 1)
      left: 11mm
      across: (width - left - 46mm) / last_round
      plot: max(85mm, 9 * count(lines))
      down: plot / (high - low)
      ends: list(line + {y = (high - last(line.points).sum) * down} for line in lines by -last(line.points).sum)
    height: $(plot + 14mm)
    size: 7.5
    column:
      - each: level in range(low, high, step)
        group:
          - {path: "M $(left) $(5 + (high - level) * down) h $(across * last_round)", stroke: "$(if level == 0 then '0.6pt ink' else '0.3pt hairline')"}
          - {text: $(level), left: $(left - 4), top: $(5 + (high - level) * down), anchor: right, colour: muted}
      - each: tick in range(0, last_round, ceil(last_round / 15))
        text: $(if tick == 0 then 'Start' else tick)
        left: $(left + tick * across)
        top: $(plot + 9)
        anchor: top
        colour: muted
      - {text: Round, left: $(left + across * last_round / 2), top: $(plot + 21), anchor: top, style: label}
      - each: line in lines
        path: M $(join((text(left + point.round * across, ' ', 5 + (high - point.sum) * down) for point in line.points + [last(line.points)]), ' L '))
        stroke: $(line.pen)
      # Names are pushed apart where lines end close together.
      - each: i in range(count(ends))
        let:
          line: ends[i]
          y: 5 + min(max(ends[j].y + 9 * (i - j) for j in range(i)), plot + 6 - 9 * (count(ends) - i))
          x: left + across * last_round
        group:
          - {path: "M $(x + 4) $(y) h 14", stroke: $(line.pen)}
          - {text: "$(shortened(line.name, 27))", left: $(x + 21), right: 0, top: $(y), anchor: left, lines: 1, weight: semibold}

body:
  - use: masthead
    let: {what: "'Standings'", title: name, about: capital(reached)}
  - style: table
    size: 10
    cell: {style: cell, padding: 3.5 4, align: right}
    columns: [{width: 8mm, colour: muted}, {width: 1fr, align: left}, {each: column in range(7), width: 15mm}, {width: 15mm, weight: bold}]
    header: {style: table-head, row: ["", Unit, Fought, Won, Drawn, Lost, Fighters, $(capital(rules.currency)), Owing, Points]}
    table:
      - each: place in standings
        let: {unit: "units[place.unit]"}
        row:
          - $(place.rank)
          - column:
              - {text: $(unit.name), weight: semibold}
              - text: $(join([unit.description otherwise '', unit.player, if unit.disbanded then 'disbanded', if unit.held_up then 'pending'], ' · '))
                style: small
          - $(count(unit.battles))
          - $(unit.wins otherwise '')
          - $(unit.draws otherwise '')
          - $(unit.losses otherwise '')
          - $(count(unit.fighters))
          - $(unit.treasury)
          - $(if unit.debt > 0 then unit.debt else '–')
          - $(place.points)
  - {when: units, text: Treasuries, style: heading, above: 8mm}
  - {when: units and count(units) <= 60, use: chart}
  - use: house-rules
