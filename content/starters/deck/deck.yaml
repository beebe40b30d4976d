# Run "muster print . --watch" in this folder, and the PDF follows every save.
kind: deck
format: 1
name: My deck
data: cards.csv            # or a .tsv, .xlsx, .ods or .yaml file; its qty column repeats a card
card: poker                # bridge, mini, tarot, square, index, business, counter, or [63mm, 88mm]
back: cards/back           # a template or a picture; leave it out for one-sided cards
# template: my-card        # draw the fronts with templates/my-card.yaml in place of the default card
# bleed: 3mm               # colour that runs past the cut
# marks: lines             # crop, lines or none
# layout: fold             # sheets, fold, single, png or tabletop
# flip: short-edge         # how your printer turns the paper over
# back-offset: [0mm, 0mm]  # "muster print . --only calibration" helps to find it
