# The strip in the margin of a sheet of cards: whose it is, and a ruler to show that it was printed at true size.
kind: template
format: 1
size: 7
min-size: 5
leading: 1
colour: muted
body:
  - row:
      - {text: "$(shortened(name, floor((width - (if width > 400 then 330 else 235)) / 3.1)))  ·  sheet $(sheet)", valign: middle}
      - {text: 50 mm, width: auto, valign: middle}
      - path: >-
          M0 2V9 M14.173 6.5V9 M28.346 4V9 M42.52 6.5V9 M56.693 4V9 M70.866 6.5V9 M85.039 4V9 M99.213 6.5V9
          M113.386 4V9 M127.559 6.5V9 M141.732 2V9 M0 9H141.732
        stroke: 0.4pt ink
        width: 50mm
      - {width: 2}
      - {when: width > 400, text: 1 in, width: auto, valign: middle}
      - {when: width > 400, path: M0 2V9 M18 6.5V9 M36 4V9 M54 6.5V9 M72 2V9 M0 9H72, stroke: 0.4pt ink, width: 1in}
    gap: 4
    padding: 0 10
    height: 100%
