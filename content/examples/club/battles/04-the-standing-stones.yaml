name: The Standing Stones
round: 4
units:
  Wardens of Ellory:
    result: won
    reward: 350
    fighters:
      Ysolde: W
  The Cider Watch:
    result: lost
    reward: 160
    fighters:
      Pansy: W
      Tobold: 2W
      Erling: routed
