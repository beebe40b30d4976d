# Every roll and decision of this campaign, in the order in which it was given.
# Muster only adds lines here. To take one back, use "muster undo".
format: 2
entries:
  - {step: deadmans-hill/gorbages-goblins/death-from-wounds/bakur, value: 57, by: person}
  - {step: deadmans-hill/the-thistledown-irregulars/death-from-wounds/perrin, value: 83, by: muster}
  - {step: pigpenz/gorbages-goblins/death-from-wounds/nitpik, value: 77, by: muster}
  - {step: millers-ford/gorbages-goblins/death-from-wounds/wartlug, value: 18, by: person}
  - {step: bloody-meadow/the-thistledown-irregulars/death-from-wounds/hob, value: 77, by: muster}
  - {step: the-burnt-chapel/gorbages-goblins/death-from-wounds/grubnash, value: 74, by: muster}
  - {step: pigpenz/the-thistledown-irregulars/succession, value: continue, by: person}
  - {step: pigpenz/the-thistledown-irregulars/loyalty/tansy, value: 70, by: person}
  - {step: pigpenz/the-thistledown-irregulars/loyalty/clover, value: 71, by: person}
  - {step: pigpenz/the-thistledown-irregulars/loyalty/hob, value: 60, by: muster}
  - {step: pigpenz/the-thistledown-irregulars/loyalty/wilkin, value: 94, by: muster}
  - {step: pigpenz/the-thistledown-irregulars/loyalty/perrin, value: 10, by: muster}
  - {step: pigpenz/the-thistledown-irregulars/loyalty/barnaby, value: 30, by: muster}
  - {step: the-burnt-chapel/the-thistledown-irregulars/death-from-wounds/tansy, value: 37, by: muster}
  - {step: gallows-wood/gorbages-goblins/death-from-wounds/goatshed, value: 97, by: muster}
  - {step: gallows-wood/gorbages-goblins/shortfall, value: {release: {fighter: Fleabite}}, by: person}
  - {step: gallows-wood/gorbages-goblins/shortfall, value: {borrow: {amount: 100}}, after: 1, by: person}
  - {step: gallows-wood/the-thistledown-irregulars/death-from-wounds/barnaby, value: 48, by: muster}
  - {step: the-toll-bridge/gorbages-goblins/death-from-wounds/bakur, value: 78, by: muster}
  - {step: crows-gap/gorbages-goblins/death-from-wounds/tiglitz, value: 47, by: muster}
