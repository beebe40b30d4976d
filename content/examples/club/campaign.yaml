# Six units over ten rounds, with most of what a club gets up to: absences, a three-sided game, a late joiner, a unit
# taken over from paper, a trade, a renamed fighter, a house rule, and the game master stepping in.
kind: campaign
format: 1
name: The Thursday League
rules: dresda
seed: 271828
scoring: [3 * wins + draws, treasury - debt]   # points, and then what breaks a tie
house-rules:
  - from-round: 5
    prices: {sword: 12, mail: 50}
    reason: The mines are flooded
