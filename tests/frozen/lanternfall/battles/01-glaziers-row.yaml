name: Glaziers' Row
round: 1
units:
  The Tallow Street Company:
    result: won
    caches: 2
    fighters:
      Mother Wick: 1K
      Big Osric: [2K, down]
      Pip: down
  The Moths:
    result: lost
    caches: 1
    fighters:
      Hawk: 2K
      Burnet: down
      Cinnabar: down
      Ermine: down
    dice:
      injuries: {Burnet: 15, Cinnabar: 35, Ermine: 52}
      injuries-times: {Burnet: 2}
      wounds: {Burnet: [1, 4]}
      the-watch: {Cinnabar: Let go with a warning and a black eye.}
