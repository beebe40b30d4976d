kind: theme
format: 1
uses: [scenario/parts]

formulas:
  units: settings.units

parts:
  # The foot of a page that is true to size.
  true-size:
    gap: 6mm
    row:
      - {use: scale, let: {unit: units, span: "length(if units == 'in' then '4in' else '10cm')"}}
      - style: small
        size: 7
        leading: 1.1
        align: right
        column:
          - {text: "$(name). Print at 100%, and check this ruler.", lines: 1}
          - when: tile.rows * tile.columns > 1
            text: Row $(tile.row) of $(tile.rows), column $(tile.column) of $(tile.columns). Trim to a dotted line; match the crosses.
            lines: 1
