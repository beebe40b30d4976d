muster_stage(USES text)
