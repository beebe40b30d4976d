muster_stage(USES papers campaign)
