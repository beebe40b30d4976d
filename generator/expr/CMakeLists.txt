muster_stage(USES data)
