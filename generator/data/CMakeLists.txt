muster_stage(USES base)
