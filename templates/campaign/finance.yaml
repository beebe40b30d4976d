# A unit's Finance Roster, for any pack. It shows `coming_costs` and `stock` if the pack's unit has them.
kind: template
format: 1
uses: campaign/parts

page:
  orientation: $(if count(rules.ledger) > 7 then 'landscape')
  margin: 13mm 13mm 17mm
  footer: {use: unit-footer}

formulas:
  entries(row, column): list(entry for entry in row.entries where entry.column == column.name)
  # A lone sum needs only its name, since the total above it gives the amount. Each sum has a no-break space before it.
  detail(entries): >-
    list(if entry.amount == nothing or count(other for other in entries where other.amount != nothing) == 1 then entry.text
         else text(entry.text, if count(entries) > 4 then ' ' else ': ', abs(entry.amount)) for entry in entries)
  stock: unit.stock otherwise tally(unit.stockpile)
  coming: unit.coming_costs otherwise []

sections:
  - body:
      - use: masthead
        let: {what: "'Finance Roster'", title: unit.name, about: unit_line(unit), figures: money(unit)}
      - use: pending
      - style: table
        column-rule: 0.3pt hairline
        cell: {padding: 3 4}
        columns:
          - 27mm
          - {each: column in rules.ledger, width: "$(if column.cost then 1.3 else 1)fr", align: right}
          - {width: 17mm, align: right}
        header:
          style: table-head
          row: [Battle Fought, {each: column in rules.ledger, text: $(column.title)}, Balance]
        table:
          - each: row in unit.finance
            row:
              - column:
                  - {text: $(row.battle), weight: semibold}
                  - {when: row.round, text: Round $(row.round), style: small, size: 7}
              - each: column in rules.ledger
                let: {sum: "row[column.name]", lines: "entries(row, column)"}
                column:
                  - when: any(entry.amount != nothing for entry in lines)
                    text: $(if column.cost then sum else signed(sum))
                    size: 10.5
                    weight: semibold
                  - {text: "$(join(detail(lines), if count(lines) > 4 then ', ' else '\n'))", style: small, size: 7, leading: 1.15}
              - column:
                  - {text: $(row.balance), size: 10.5, weight: bold}
                  - {when: row.debt > 0, text: owing $(row.debt), style: small, size: 7}
                  - {when: not row.settled, text: pending, size: 7, weight: bold, colour: accent}
                fill: wash
          - each: blank in range(if unit.disbanded then 0 else 3)
            row: ["", {each: column in rules.ledger, text: ""}, {fill: wash}]
            min-height: 11mm

      - when: coming and not unit.disbanded
        keep: together
        above: 5mm
        column:
          - {text: Due after the next battle, style: heading}
          - width: 115mm
            style: table
            border-top: 0.6pt ink
            cell: cell
            columns: [1fr, {width: 17mm, align: right}]
            table:
              - {each: cost in coming, row: [$(cost.what), $(cost.amount)]}
              - let: {gap: unit.treasury - sum(cost.amount for cost in coming)}
                row: ["$(if gap < 0 then 'To be won, or else raised' else 'Left over, before any reward')", $(abs(gap))]
                weight: bold
                fill: wash

  # The reverse.
  - body:
      - use: masthead
        let: {what: "'Stockpile'", title: unit.name, about: unit_line(unit)}
      - style: table
        column-rule: 0.3pt hairline
        cell: {style: cell, min-height: 8mm}
        columns: [1fr, {width: 18mm, align: right}, {width: 18mm, align: right}, {width: 18mm, align: right}, 1fr]
        header: {style: table-head, row: [Item, Number, Price, Sells for, Notes]}
        table:
          - each: entry in stock
            row: [$(capital(entry.item)), $(entry.count), $(entry.price otherwise ''), $(entry.sells otherwise ''), ""]
          - {each: "blank in range(max(4, 16 - count(stock)))", row: ["", "", "", "", ""]}
      - {when: not stock, text: The stockpile is empty., style: small, above: 2mm}
      - use: house-rules
