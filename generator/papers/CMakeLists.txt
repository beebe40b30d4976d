muster_stage(USES cards)
