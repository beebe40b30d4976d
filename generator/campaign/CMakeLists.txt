muster_stage(campaign USES base data expr rules)
