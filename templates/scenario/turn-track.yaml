# A space for each turn, large enough for a token.
kind: template
format: 1
uses: [scenario/parts]
page: {footer: {use: handout-footer}}
body:
  - use: masthead
    let: {title: name, what: "'Turn track'", about: "text('The game lasts ', plural(turns, 'turn'), ' at most.')"}
  - each: line in chunks(range(turns), 5)
    gap: 2mm
    below: 2mm
    row:
      - each: turn in line
        let: {happening: "[event for event in events where turn in event.turns]"}
        width: $((width - length('8mm')) / 5)
        min-height: 36mm
        radius: 1.5mm
        padding: 2mm
        stroke: $(if turn == turns then '1.6pt accent' else '0.6pt ink')
        fill: $(if happening then 'wash')
        column:
          - {text: $(turn), style: figure, size: 22, colour: accent}
          - {each: event in happening, text: $(event.name), weight: bold, leading: 1.1, above: 1mm}
  - {when: events, use: event-list, size: 10, above: 6mm}
