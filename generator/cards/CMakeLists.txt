muster_stage(USES printing)
