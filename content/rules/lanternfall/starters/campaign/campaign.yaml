# A campaign is this file, one file for each warband in units/, and one for each game in battles/.
#
#   muster battle    writes the next game's file
#   muster resolve   asks for the dice and decisions that follow a game
#   muster print     prints the rosters
kind: campaign
format: 1
name: My Campaign
rules: lanternfall
seed: A-NEW-SEED   # Muster's own dice come from this.
# house-rules:
#   - {from-round: 3, upkeep: 4, reason: A hard winter}
