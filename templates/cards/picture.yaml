# A side of a card that is one picture, as "back: art/back.png" asks for.
kind: template
format: 1
body:
  - {image: $(picture), fit: cover, height: 100%}
