# The Saltmarsh Run: event cards for a game of smugglers and revenue men.
# It shows two fronts chosen by a column, vector art, icons, colours from the data, turned text, bleed and backs.
kind: deck
format: 1
name: The Saltmarsh Run
data: cards.csv
card: poker
template: $(face)
back: back
bleed: 2mm
