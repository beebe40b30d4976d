"""Seeded Dresda campaigns of any size."""
import random
from pathlib import Path


def write(folder: Path, units: int, rounds: int, seed: int) -> None:
    """Each round is one battle file in which every unit of ten takes part.

    The dice are left to `muster resolve --auto`. So that no roll can make a later line illegal, a house rule takes away
    death from wounds and retirement, and commanders are never killed.
    """
    rng = random.Random(seed)
    (folder / "units").mkdir(parents=True)
    (folder / "battles").mkdir()
    (folder / "campaign.yaml").write_text(
        f"kind: campaign\nname: Long war\nrules: dresda\nseed: {seed}\nhouse-rules:\n"
        "  - {death_per_wound: 0, death_base: {goblin: {regular: 0}}, experience: {veteran: {battles: 99999}}}\n")
    rosters = [[f"Fighter {n}" for n in range(10)] for _ in range(units)]
    for unit, roster in enumerate(rosters):
        fighters = "".join(f"  - {{name: {name}, status: raw, equipment: [spear, shield]}}\n" for name in roster)
        (folder / f"units/{unit}.yaml").write_text(
            f"name: Unit {unit}\nrace: goblin\ntype: regular\nfunds: 900\nfighters:\n{fighters}")
    for round_number in range(1, rounds + 1):
        text = f"name: Battle {round_number}\nround: {round_number}\nunits:\n"
        for unit, roster in enumerate(rosters):
            hurt, routed, killed = rng.sample(range(1, 10), 3)
            text += (f"  Unit {unit}:\n    result: {rng.choice(['won', 'lost'])}\n    reward: {rng.randint(500, 600)}\n"
                     f"    fighters:\n      {roster[hurt]}: W\n      {roster[routed]}: routed\n")
            if rng.random() < 0.5:
                recruit = f"Recruit {round_number}"
                text += (f"      {roster[killed]}: killed\n    orders:\n"
                         f"      - hire: {{name: {recruit}, status: raw, replaces: {roster[killed]}}}\n")
                roster[killed] = recruit
        (folder / f"battles/{round_number:04}.yaml").write_text(text)
