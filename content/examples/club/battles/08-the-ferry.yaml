name: The Ferry
round: 8
units:
  The Gutter Knives:
    result: won
    reward: 280
    fighters:
      Snik the Unwashed: W
      Mange: 2W
      Skrit: killed
      Pox: killed
  Ölrika's Reavers:
    result: lost
    reward: 250
    fighters:
      Hruk: 2W
