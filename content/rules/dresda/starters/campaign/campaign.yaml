# A campaign is this file, one file for each unit in units/, and one for each battle in battles/.
#
#   muster battle    writes the next battle's file
#   muster resolve   asks for the dice and decisions that follow a battle
#   muster print     prints the rosters
kind: campaign
format: 1
name: My Campaign
rules: dresda
seed: A-NEW-SEED   # Muster's own dice come from this.
# paper: letter

# Any table or setting of the rules can be changed, throughout or from a round on:
# house-rules:
#   - wages: {goblin: {average: 25}}
#     source: published            # a figure from your rulebook, and not a house rule
#   - from-round: 5
#     prices: {sword: 12}
#     reason: The mines are flooded
