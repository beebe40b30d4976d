kind: rules
format: 1
name: Frontear
credit: >-
  Frontear belongs to its authors. Spotting is from The Ritual of Wynter by Craig Andrews, creature behaviour follows
  Wilde Thinges by Matthew Hartley, and stalking comes from a Dresda scenario by Steve Blease and Mac Coxhead.
includes: [chances.yaml, creatures.yaml]

papers:
  - {name: reference, template: frontear/reference}
  - {name: spotting-template, template: frontear/spotting}
  - {name: dial-and-ruler, template: frontear/dial-and-ruler}

settings:
  spotting_angle: {value: 90, about: "A creature's front arc, in degrees."}
  spotting_radius: {value: 18cm†, about: The radius of the spotting template. The rules give sight no limit.}
  base_size: {value: 25mm†, about: The width of the base that the template's notch and the dial's hole fit.}
  ruler_length: {value: 24cm†, about: The length of the movement ruler.}
  units: {value: cm, about: "What the rings and rulers are marked in: cm or in."}

formulas:
  setting_faults:
    spotting_angle: if spotting_angle < 10 or spotting_angle > 360 then 'the spotting angle is from 10 to 360 degrees'
    spotting_radius: >-
      if length(spotting_radius) < length(base_size) + length('2cm') or length(spotting_radius) > length('150cm')
      then 'the spotting radius is from 2cm more than the base size to 150cm'
    base_size: if length(base_size) < length('10mm') or length(base_size) > length('50mm') then 'the base size is from 10mm to 50mm'
    ruler_length: if length(ruler_length) < length('5cm') or length(ruler_length) > length('150cm') then 'the ruler is from 5cm to 150cm long'
    units: if units not in ['cm', 'in'] then 'the units are cm or in'

summary:
  Spotting: >-
    Creatures begin inactive. Each time that a character moves within a creature’s front $(spotting_angle)° arc, roll
    D100: under the chance, it wakes. A creature that is being stalked stops rolling, but any other that can see the
    fight does not.
  Stalking: >-
    From cover, with the quarry within this move, a character may try to close from behind. Roll D100: on the chance or
    less, melee begins at once, as an attack in the rear with a further $(signed(stalking_bonus)).
  Creatures: >-
    Before each movement phase, every creature that is awake rolls on its action table. Read along the columns from the
    left, and use the first one that is true of it.
