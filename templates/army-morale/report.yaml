# Morale turn by turn, as a chart and a table.
kind: template
format: 1
uses: army-morale/parts

page:
  margin: 15mm 15mm 17mm
  footer: {use: army-footer}

formulas:
  happenings(turn): >-
    [text(event.unit, ': ', event.what, if event.strength > 0 then text(', at ', event.strength),
          if event.change != 0 then text(' (', signed(event.change), ')')) for event in turn.events]
    + (if turn.general then [text('The General ', if turn.general == 'slain' then 'is slain' else 'flees the table')] else [])
    + [text(unit, ': banner lost') for unit in turn.banners_lost] + [text(unit, ': banner retaken') for unit in turn.banners_retaken]

parts:
  chart:
    let:
      levels: "[initial_morale] + [turn.morale for turn in turns]"
      line: rules.settings.breaks_at.value
      step: max(1, ceil((max(levels) - min(levels + [line])) / 10))
      high: step * ceil(max(levels + [line + 1]) / step)
      low: step * floor(min(levels + [line - 1]) / step)
      left: 8mm
      plot: 55mm
      across: (width - left - 4mm) / count(turns)
      down: plot / (high - low)
      line_y: 6 + (high - line) * down
    height: $(plot + 13mm)
    size: 7.5
    keep: together
    column:
      - {path: "M $(left) $(line_y) h $(across * count(turns)) V $(6 + plot) H $(left) Z", fill: wash}
      - each: level in range(low, high, step)
        group:
          - {path: "M $(left) $(6 + (high - level) * down) h $(across * count(turns))", stroke: 0.3pt hairline}
          - {text: $(level), left: $(left - 7), top: $(6 + (high - level) * down), anchor: right, colour: muted}
      - {path: "M $(left) $(line_y) h $(across * count(turns))", stroke: 0.8pt accent dashed}
      - {text: Breaking point, left: $(left + 4), top: $(line_y + 2), style: label, colour: accent}
      - each: tick in range(0, count(turns), ceil(count(turns) / 24))
        text: $(if tick == 0 then 'Start' else tick)
        left: $(left + tick * across)
        top: $(plot + 12)
        anchor: top
        colour: muted
      - {text: Player turn, left: $(left + across * count(turns) / 2), top: $(plot + 24), anchor: top, style: label}
      - path: M $(join((text(left + (i - 1) * across, ' ', 6 + (high - levels[i]) * down) for i in range(count(levels))), ' L '))
        stroke: 1.6pt ink
      - each: i in range(count(levels))
        let: {breaks: i - 1 == broke_in}
        icon: $(if breaks then 'cross' else 'dot')
        size: $(if breaks then 14 else 7)
        colour: $(if breaks then 'accent')
        left: $(left + (i - 1) * across)
        top: $(6 + (high - levels[i]) * down)
        anchor: centre

body:
  - use: masthead
    let:
      what: "'Army morale report'"
      title: name
      about: byline
      figures: >-
        [{label = 'Started at', value = initial_morale}, {label = 'Ended at', value = morale}]
        + (if broken then [{label = 'Banner points', value = victory_points}] else [])
  - when: stands_by_general
    text: No unit is large enough to give this army morale, so it breaks only when its General is slain or flees the table.
    style: notice
    otherwise: {use: chart}

  - style: table
    above: 4mm
    cell: {style: cell, valign: top, align: right}
    columns: [11mm, {width: 1fr, align: left, padding: 2.5 10}, 16mm, {width: 16mm, weight: bold}, {width: 20mm, colour: accent}]
    header: {style: table-head, row: [Turn, What happened, Change, Morale, ""]}
    table:
      - ["", The armies deploy., "", $(initial_morale), ""]
      - each: turn in turns
        fill: $(if turn.place == broke_in then 'wash')
        row:
          - $(turn.place)
          - column:
              - {each: line in happenings(turn), text: $(line)}
              - {when: turn.note, text: $(turn.note), italic: true, colour: muted}
          - $(change(turn.change))
          - $(turn.morale)
          - {text: "$(if turn.place == broke_in then 'Breaks' else if turn.broken then 'broken')", weight: "$(if turn.place == broke_in then 'bold')"}

  - when: broken
    style: notice
    above: 4mm
    text:
      - {text: "Broken in turn $(broke_in). ", weight: bold}
      - "It scores nothing for table quarters, and "
      - when: banners_retaken
        text: $(victory_points) Victory points for retaking the $(if count(banners_retaken) > 1 then 'banners' else 'banner') of $(sentence(banners_retaken)).
        otherwise: nothing for banners, which count only if they are lost before it breaks and retaken afterwards.

  - {text: Units at the end, style: heading}
  - style: table
    cell: {style: cell, align: right}
    columns: [{width: 1fr, align: left}, 18mm, 18mm, {width: 34mm, align: left, padding: 2.5 0 2.5 16}]
    header: {style: table-head, row: [Unit, At the start, At the end, State]}
    table:
      - each: unit in units
        row:
          - text: [$(unit.name), {when: unit.raised, text: "  raised in battle", style: small}]
          - $(unit.strength)
          - $(unit.now.strength)
          - $(capital(unit.now.stage))
  - use: house-rules
