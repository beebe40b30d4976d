name: Longacre
round: 9
units:
  Ironbeard Company:
    result: won
    reward: 315
    fighters:
      Gudrun: W
      Jari: 2W
      Loni: W
  Wardens of Ellory:
    result: lost
    reward: 205
    fighters:
      Faelan: W
