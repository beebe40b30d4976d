muster_stage(USES papers)
