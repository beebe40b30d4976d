# How Dresda's papers show a fighter's status. Each has a letter as well as a colour, for mono printers.
kind: theme
format: 1
uses: campaign/parts

colours:
  raw: ["#cbe8c0", white]
  average: ["#fdd9a4", white]
  experienced: ["#f6b9b4", white]
  veteran: ["#b9d3f3", white]

formulas:
  tint(status): if status in ['raw', 'average', 'experienced', 'veteran'] then status else 'wash'
  initial(status): upper(letters(status, 1))
  wound_mark(wounds): if wounds > 1 then text(wounds, 'W') else if wounds == 1 then 'W' else ''
