# Campaigns are replayed under these rules, so no figure here may change: a change is a new edition, lanternfall@2.
kind: rules
format: 1
name: Lanternfall
credit: Lanternfall was written for Muster, in the tradition of warband games such as Mordheim and Frostgrave.
includes: [tables.yaml, aftermath.yaml]

papers:
  - {name: roster, template: lanternfall/warband, each: unit in units, owner: $(unit.name), night-pack: true}
  - {name: finance, template: campaign/finance, each: unit in units, owner: $(unit.name), night-pack: true}
  - name: result-form
    template: lanternfall/result-form
    each: unit in units where not unit.disbanded
    owner: $(unit.name)
    night-pack: true
  - {name: standings, template: campaign/standings, night-pack: true}
  - {name: reference, template: campaign/reference, night-pack: true}
  - {name: chronicle, template: campaign/chronicle}
  - name: wallet
    template: campaign/wallet-card
    each: unit in units where unit.fighters
    owner: $(unit.name)
    cards: list({fighter = fighter} for fighter in unit.fighters)
    deck: {card: business, orientation: portrait, grid: [2, 5]}
    on-request: true

summary:
  The city: >-
    When the great lantern of Vesk fell, its glass scattered through the streets. Warbands go in after the shards, which
    are called glimmer. Fight each game with any skirmish rules; these cover what comes after.
  1. Recovery: A fighter who had games to miss sat this one out, and has one fewer.
  2. Injuries: Each fighter who went down rolls D66 on Injuries. The kit of the dead is lost.
  3. Experience: >-
    1 for each survivor who played, 1 for each kill, and 1 for a winning leader. Against a stronger warband each also gets
    the underdog's bonus. A rating is $(rating_per_fighter) for each fighter, plus all their experience.
  4. Advances: Roll 2D6 on Advances once for each threshold passed, at $(sentence(values(thresholds))) experience.
  5. Loot: Roll D6 on Loot for each cache carried off, and once more for a win.
  6. Income: Sell any amount of glimmer, once. A large warband eats more of the price.
  7. Upkeep: Pay $(upkeep) crowns for each fighter, or sell kit or dismiss fighters until you can.
  8. Hiring: Hire up to $(largest_warband) fighters in all, and buy kit at the listed prices. Kit sells for half.
