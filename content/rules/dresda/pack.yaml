# Campaigns are replayed under these rules, so no figure or ruling here may change: a change is a new edition, dresda@2.
kind: rules
format: 1
name: Dresda
credit: Dresda (1996) is a game of fantasy skirmishes. Its campaign rules are restated here, and belong to its authors.
includes: [tables.yaml, rulings.yaml, records.yaml, aftermath.yaml, orders.yaml, simulation.yaml]

papers:
  - {name: roster, template: dresda/unit-roster, each: unit in units, owner: $(unit.name), night-pack: true}
  - {name: finance, template: campaign/finance, each: unit in units, owner: $(unit.name), night-pack: true}
  - name: result-form
    template: dresda/result-form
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
  1. Wounds: >-
    A newly wounded survivor rolls D100 and dies on his chance or less: his base, plus $(death_per_wound) for each wound.
  2. A dead commander: >-
    Disband, or carry on under the highest survivor on the roster. Each other survivor rolls D100, and stays on his
    loyalty plus the new commander's modifier, or less. A deserter goes unpaid, with his kit.
  3. The dead: >-
    After a win their kit goes to the stockpile, and otherwise it is lost. The kit of one who dies of wounds is kept.
  4. Reward: Loot or a fine, as the game master says. Captured kit goes to the stockpile.
  5. Experience: >-
    Each battle survived counts, but not one spent resting. A Hero retires at once with his kit and a pension of
    $(pension_wages) wages, on top of his last.
  6. Raising money: >-
    Sell at $(selling_percent)% of the price, rounded down; borrow any sum until the next battle; or, only if not all can
    be paid, release fighters, the least experienced first.
  7. Loans: >-
    Interest is $(interest_percent)% of the original sum after every battle. A unit that can pay the loan off must.
    If it cannot pay even the interest, the lenders seize kit or have fighters dismissed.
  8. Wages: >-
    A rider is paid $(rider_wages) wages. The dead, the routed and the resting are not paid, but a living commander always is.
  9. Hiring: >-
    A recruit costs one wage, plus his kit. A replacement may not outrank the fighter he replaces; any other is Raw.
  10. Healing: Each fighter loses $(plural(wounds_healed, 'wound')) before the next battle.
