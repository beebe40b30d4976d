# Spotting and stalking. A figure with a dagger is a house figure; the rest are published.
tables:
  movement:
    title: Chance of being spotted
    note: Crawling counts as prone.
    rows: {prone: 10, still: 25, walking: 50, running: 75}
  ground_cover:
    title: Cover
    note: Light cover counts as scrub.
    rows: {open: 0, scrub: -10, woods: -25}
  stalker:
    title: The stalker’s status
    rows: {legend: 30, veteran: 20, experienced: 10, average: 0, raw: -10†}
  approach:
    title: The stalker’s move
    rows: {short: 0, middling: -10, long: -20}

settings:
  stalking_base: {value: 50, about: The chance of a stalk before modifiers.}
  stalking_bonus: {value: 4, type: number, about: "What a successful stalk adds in melee, besides the attack in the rear."}
  stalk_short: {value: 8, about: A move of under this many centimetres is short.}
  stalk_long: {value: 16, ruling: A move of over this many centimetres is long; exactly this many is middling.}

formulas:
  spotting_chance(moving, ground): max(movement[moving] + ground_cover[ground], 0)
  stalking_chance(status, move): min(max(stalking_base + stalker[status] + approach[move], 0), 100)
  approach_of(cm): if cm < stalk_short then 'short' else if cm <= stalk_long then 'middling' else 'long'
  worked(chance): "{value = chance, source = 'published'}"

  # These two have rows, so they can be placed like any table.
  spotting_chances:
    title: "'Spotted on D100 under'"
    note: "''"
    roll: nothing
    columns: keys(ground_cover)
    rows: "[{key = moving, cells = [worked(spotting_chance(moving, ground)) for ground in keys(ground_cover)]} for moving in keys(movement)]"
  stalking_chances:
    title: "'Stalks on D100 equal or under'"
    note: "'The chances for Raw rest on a house figure.'"
    roll: nothing
    columns: "[text('< ', stalk_short, ' cm'), text(stalk_short, '–', stalk_long), text('> ', stalk_long)]"
    rows: "[{key = status, cells = [worked(stalking_chance(status, move)) for move in keys(approach)]} for status in keys(stalker)]"

rolls:
  spotting:
    about: Does a creature notice a character in its front arc?
    takes:
      moving: {one-of: "keys(movement) + ['crawling', 'standing']", required: true, about: "prone, still, walking or running"}
      cover: {one-of: "keys(ground_cover) + ['light']", default: open, about: "open, scrub or woods"}
    let:
      pace: if moving == 'crawling' then 'prone' else if moving == 'standing' then 'still' else moving
      ground: if cover == 'light' then 'scrub' else cover
      chance: spotting_chance(pace, ground)
    working: "[text(capital(pace), ' ', movement[pace], ', ', ground, ' ', signed(ground_cover[ground]), ': the chance is ', chance, ', and the creature wakes on a roll under it.')]"
    roll: D100
    outcome: $(if roll < chance then 'Spotted. The creature wakes.' else 'Unseen.')

  stalking:
    about: Does a character in cover close on his quarry from behind?
    takes:
      status: {one-of: keys(stalker), required: true, about: "legend, veteran, experienced, average or raw"}
      moved: {type: text, required: true, about: centimetres to reach the quarry}
    let:
      cm: number(replace(lower(moved), 'cm', ''))
      move: approach_of(cm otherwise 0)
      chance: stalking_chance(status, move)
    checks:
      - {when: cm == nothing or cm < 0, refuse: 'moved is a distance in centimetres, not "$(moved)"'}
    working: "[text('Base ', stalking_base, ', ', status, ' ', signed(stalker[status]), ', ', cm, ' cm ', signed(approach[move]), ': the chance is ', chance, ', and the stalk succeeds on that or under.')]"
    roll: D100
    outcome: $(if roll <= chance then text('Success. Melee at once, in the rear, at a further ', signed(stalking_bonus), '.') else 'Failure.')
